import { gzipSync } from 'node:zlib';
import { expect, type Page } from '@playwright/test';
import { openWithEditor } from './editor.ts';
import { runCode } from './work.ts';

const sizes = new Map<string, number>();

/** Gzipped bytes that a page asks for up to the end of its first Run, and how that Run ended. */
export async function weighFirstRun(page: Page, path: string, code?: string) {
  // Figures follow by themselves after some seconds, and the Run does without them.
  await page.route('**/mount-figure.*', () => {});
  await openWithEditor(page, path, 'light');
  // The page goes on fetching after a verdict, so its own clock says what came before.
  await page.locator('[data-lab]').evaluate((lab) => {
    const observer = new MutationObserver(() => performance.mark('verdict'));
    observer.observe(lab, { attributeFilter: ['data-runs'] });
  });
  const status = await runCode(page, code);
  const fetched = await page.evaluate(() => {
    const verdict = performance.getEntriesByName('verdict')[0]!;
    const files = performance.getEntriesByType('resource');
    const before = files.filter((file) => file.startTime <= verdict.startTime);
    return [...new Set([location.href, ...before.map((file) => file.name)])];
  });
  expect(fetched.join()).toContain('/compiler.');
  expect(fetched.join()).toContain('/workers/');
  let bytes = 0;
  for (const address of fetched) {
    if (!sizes.has(address))
      sizes.set(address, gzipSync(await (await page.request.get(address)).body()).length);
    bytes += sizes.get(address)!;
  }
  return { bytes, status };
}
