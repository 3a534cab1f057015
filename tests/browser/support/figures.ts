import type { Page } from '@playwright/test';

/** Until the reader scrolls, figures wait some seconds before they load. */
export async function wakeFigures(page: Page): Promise<void> {
  await page.waitForSelector('tgl-figure:not(:defined)', { state: 'detached' });
  await page.evaluate(() => dispatchEvent(new Event('scroll')));
}
