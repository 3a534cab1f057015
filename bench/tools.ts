import { globSync, readFileSync } from 'node:fs';
import type { Browser, Page } from '@playwright/test';
import type { LabData } from '#features/lab/lab-data.ts';

/** What each measure is handed. */
export interface Bench {
  browser: Browser;
  /** The origins of the built site and of the peer. */
  site: string;
  peer: string;
}

export const LESSON = '/en/blocks/rotate/';

export function percentile(values: number[], share: number): number {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
}

export const median = (values: number[]): number => percentile(values, 0.5);
export const ms = (value: number): string => `${value.toFixed(value < 100 ? 1 : 0)} ms`;
export const times = (ratio: number): string => `${ratio.toFixed(1)}×`;

/** A page with nothing cached or stored. Chromium can slow a page's thread, but not its workers. */
export async function freshPage(browser: Browser, slowdown = 1): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  page.setDefaultTimeout(120_000);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  return page;
}

/** What each built lesson page knows about its exercise. */
export function builtLessons(): LabData[] {
  return globSync('dist/en/*/*/index.html')
    .sort()
    .flatMap((file) => {
      const data = /<script type="application\/json">(\{"lessonId".*?)<\/script>/s.exec(
        readFileSync(file, 'utf8'),
      );
      return data ? [JSON.parse(data[1]) as LabData] : [];
    });
}

export async function openLesson(page: Page, site: string, lesson: LabData): Promise<void> {
  await page.goto(`${site}/en/${lesson.lessonId}/?editor=light`);
  await page.waitForSelector('[data-status="ready"]');
  await page.fill('textarea[data-editor]', lesson.solution);
}

export function rotateLesson(): LabData {
  const lesson = builtLessons().find(({ lessonId }) => LESSON.includes(lessonId));
  if (!lesson) throw new Error('Build the site first.');
  return lesson;
}

/** Milliseconds from a click on Run to the verdict. The code must pass. */
export function timeRun(page: Page): Promise<number> {
  return page.locator('[data-lab]').evaluate(
    (lab) =>
      new Promise<number>((resolve, reject) => {
        const runs = lab.dataset.runs;
        const began = performance.now();
        new MutationObserver((_, observer) => {
          if (lab.dataset.runs === runs) return;
          observer.disconnect();
          if (lab.dataset.status === 'passed') resolve(performance.now() - began);
          else reject(new Error(`The model answer did not pass on ${location.pathname}`));
        }).observe(lab, { attributes: true });
        lab.querySelector<HTMLElement>('[data-action="run"]')?.click();
      }),
  );
}
