import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { planPeriods } from '#features/teachers/periods.ts';

const TEACHING = 40;

test('lessons share a period when they leave just five minutes of it, and not a minute beyond', () => {
  const plan = planPeriods([20, 20, 25, 16].map((minutes) => ({ minutes })));
  expect(plan.map(({ lessons }) => lessons.length)).toEqual([2, 1, 1]);
  expect(plan.map(({ spareMinutes }) => spareMinutes)).toEqual([0, 15, 24]);
});

test('a plan keeps every lesson in order, never overruns and wastes no period', async () => {
  const course = fc.array(fc.record({ minutes: fc.integer({ min: 5, max: TEACHING }) }));
  const holds = fc.property(course, (lessons) => {
    const plan = planPeriods(lessons);
    expect(plan.flatMap((period) => period.lessons)).toEqual(lessons);
    plan.forEach(({ lessons: taught, spareMinutes }, index) => {
      const used = taught.reduce((sum, { minutes }) => sum + minutes, 0);
      expect(used).toBeLessThanOrEqual(TEACHING);
      expect(spareMinutes).toBe(TEACHING - used);
      expect(plan[index + 1]?.lessons[0].minutes ?? Infinity).toBeGreaterThan(spareMinutes);
    });
  });
  await fc.assert(holds, { seed: 1 });
});
