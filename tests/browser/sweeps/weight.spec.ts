import { expect, test } from '@playwright/test';
import { LESSONS } from '../support/slides.ts';
import { weighFirstRun } from '../support/weight.ts';

const BUDGET_BYTES = 180_000;

for (const path of LESSONS.flatMap(({ id }) => [`/en/${id}/`, `/zh/${id}/`])) {
  test(`${path} judges its starter within ${BUDGET_BYTES / 1000} kB`, async ({ page }) => {
    const { bytes, status } = await weighFirstRun(page, path);
    expect(status).toBe('failed');
    expect(bytes).toBeLessThanOrEqual(BUDGET_BYTES);
  });
}
