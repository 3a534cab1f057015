import type { Page } from '@playwright/test';
import { timeRun } from './tools.ts';

/** Opens the studio with this code at play. */
export async function openStudio(page: Page, site: string, code: string): Promise<void> {
  await page.goto(`${site}/en/studio/?editor=light`);
  await page.waitForSelector('[data-status="ready"]');
  await page.fill('textarea[data-editor]', code);
  await timeRun(page, 'playing');
}
