import { expect, test } from '@playwright/test';
import { STUDIO } from '../support/studio.ts';
import { weighFirstRun } from '../support/weight.ts';
import { LESSON, RIGHT } from '../support/work.ts';

const BUDGET_BYTES = 160_000;
const RUNS = [
  [LESSON, RIGHT, 'passed'],
  [LESSON, undefined, 'failed'],
  [STUDIO, undefined, 'playing'],
] as const;

for (const [english, code, wanted] of RUNS) {
  const path = english.replace('/en/', '/zh/');
  test(`${path} is within ${BUDGET_BYTES / 1000} kB when its first Run has ${wanted}`, async ({
    page,
  }) => {
    const { bytes, status } = await weighFirstRun(page, path, code);
    expect(status).toBe(wanted);
    expect(bytes).toBeLessThanOrEqual(BUDGET_BYTES);
    await expect(page.locator('link[rel="modulepreload"][href*="/compiler."]')).toHaveCount(1);
  });
}
