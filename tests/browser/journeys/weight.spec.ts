import { gzipSync } from 'node:zlib';
import { expect, test, type Page } from '@playwright/test';
import { openWithEditor } from '../support/editor.ts';
import { STUDIO } from '../support/studio.ts';
import { LESSON, RIGHT, runCode } from '../support/work.ts';

const BUDGET_BYTES = 180_000;

/** The page goes on fetching after a verdict, so its own clock says what came before. */
function markVerdict(page: Page): Promise<void> {
  return page.locator('[data-lab]').evaluate((lab) => {
    const observer = new MutationObserver(() => performance.mark('verdict'));
    observer.observe(lab, { attributeFilter: ['data-runs'] });
  });
}

function fetchedBeforeVerdict(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const verdict = performance.getEntriesByName('verdict')[0]!;
    const files = performance.getEntriesByType('resource');
    const before = files.filter((file) => file.startTime <= verdict.startTime);
    return [...new Set([location.href, ...before.map((file) => file.name)])];
  });
}

for (const path of [LESSON, STUDIO].flatMap((path) => [path, path.replace('/en/', '/zh/')])) {
  test(`${path} finishes its first Run within ${BUDGET_BYTES / 1000} kB gzipped`, async ({
    page,
  }) => {
    await openWithEditor(page, path, 'light');
    await markVerdict(page);
    if (path.includes('studio')) expect(await runCode(page)).toBe('playing');
    else expect(await runCode(page, RIGHT)).toBe('passed');
    await expect(page.locator('link[rel="modulepreload"][href*="/compiler."]')).toHaveCount(1);

    const fetched = await fetchedBeforeVerdict(page);
    expect(fetched.join()).toContain('/compiler.');
    expect(fetched.join()).toContain('/workers/');
    let total = 0;
    for (const address of fetched) {
      total += gzipSync(await (await page.request.get(address)).body()).length;
    }
    expect(total).toBeLessThanOrEqual(BUDGET_BYTES);
  });
}
