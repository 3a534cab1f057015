import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { openWithEditor } from '../support/editor.ts';
import { STUDIO } from '../support/studio.ts';
import { LESSON, RIGHT, runCode } from '../support/work.ts';

const BUDGET_BYTES = 180_000;

for (const path of [LESSON, STUDIO].flatMap((path) => [path, path.replace('/en/', '/zh/')])) {
  test(`${path} finishes its first Run within ${BUDGET_BYTES / 1000} kB gzipped`, async ({
    page,
  }) => {
    const sizes: Promise<number>[] = [];
    page.on('response', (response) => {
      if (response.url().startsWith('http'))
        sizes.push(response.body().then((body) => gzipSync(body).length));
    });
    await openWithEditor(page, path, 'light');
    if (path.includes('studio')) expect(await runCode(page)).toBe('playing');
    else expect(await runCode(page, RIGHT)).toBe('passed');
    await expect(page.locator('link[rel="modulepreload"][href*="/compiler."]')).toHaveCount(1);
    const total = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
    expect(total).toBeLessThanOrEqual(BUDGET_BYTES);
  });
}
