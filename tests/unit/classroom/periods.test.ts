import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { PERIOD_MINUTES, planPeriods } from '#features/teachers/periods.ts';

test('lessons share a period when they fill it exactly, and not a minute beyond', () => {
  const plan = planPeriods([20, 25, 30, 16].map((minutes) => ({ minutes })));
  expect(plan.map(({ lessons }) => lessons.length)).toEqual([2, 1, 1]);
  expect(plan.map(({ spareMinutes }) => spareMinutes)).toEqual([0, 15, 29]);
});

test('a plan keeps every lesson in order, never overruns and wastes no period', async () => {
  const course = fc.array(fc.record({ minutes: fc.integer({ min: 5, max: PERIOD_MINUTES }) }));
  const holds = fc.property(course, (lessons) => {
    const plan = planPeriods(lessons);
    expect(plan.flatMap((period) => period.lessons)).toEqual(lessons);
    plan.forEach(({ lessons: taught, spareMinutes }, index) => {
      const used = taught.reduce((sum, { minutes }) => sum + minutes, 0);
      expect(used).toBeLessThanOrEqual(PERIOD_MINUTES);
      expect(spareMinutes).toBe(PERIOD_MINUTES - used);
      expect(plan[index + 1]?.lessons[0].minutes ?? Infinity).toBeGreaterThan(spareMinutes);
    });
  });
  await fc.assert(holds, { seed: 1 });
});
