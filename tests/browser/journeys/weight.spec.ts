import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { openWithEditor } from '../support/editor.ts';
import { LESSON, RIGHT, runCode } from '../support/work.ts';

const BUDGET_BYTES = 180_000;

for (const path of [LESSON, LESSON.replace('/en/', '/zh/')]) {
  test(`${path} gives its first verdict within ${BUDGET_BYTES / 1000} kB gzipped`, async ({
    page,
  }) => {
    const sizes: Promise<number>[] = [];
    page.on('response', (response) => {
      if (response.url().startsWith('http'))
        sizes.push(response.body().then((body) => gzipSync(body).length));
    });
    await openWithEditor(page, path, 'light');
    expect(await runCode(page, RIGHT)).toBe('passed');
    await expect(page.locator('link[rel="modulepreload"][href*="/compiler."]')).toHaveCount(1);
    const total = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
    expect(total).toBeLessThanOrEqual(BUDGET_BYTES);
  });
}
