import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, type Locator } from '@playwright/test';

export const FIREFOX_DOWNLOADS = resolve(
  `test-results/firefox-downloads-${process.env.TEST_PARALLEL_INDEX}`,
);

/** Clicks, and gives the text of the file that is saved. */
export async function savedBy(button: Locator): Promise<string> {
  const page = button.page();
  if (page.context().browser()?.browserType().name() !== 'firefox') {
    const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
    return readFileSync(await download.path(), 'utf8');
  }
  // Playwright hears nothing of a blob's download in Firefox, so look for the file itself.
  rmSync(FIREFOX_DOWNLOADS, { recursive: true, force: true });
  mkdirSync(FIREFOX_DOWNLOADS, { recursive: true });
  const finished = () =>
    readdirSync(FIREFOX_DOWNLOADS)
      .map((name) => join(FIREFOX_DOWNLOADS, name))
      .filter((file) => !file.endsWith('.part') && statSync(file).size > 0);
  await button.click();
  await expect.poll(finished).toHaveLength(1);
  return readFileSync(finished()[0], 'utf8');
}
