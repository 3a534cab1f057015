import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { studioFilesPath, type StudioFiles } from '#components/program/studio-files.ts';
import { timeRun } from './tools.ts';

export function studioExamples(): StudioFiles['examples'] {
  return (JSON.parse(readFileSync(`dist/${studioFilesPath('en')}`, 'utf8')) as StudioFiles)
    .examples;
}

/** Opens the studio with this code at play. */
export async function openStudio(page: Page, site: string, code: string): Promise<void> {
  await page.goto(`${site}/en/studio/?editor=light`);
  await page.waitForSelector('[data-status="ready"]');
  await page.fill('textarea[data-editor]', code);
  await timeRun(page, 'playing');
}
