import { globSync, readFileSync } from 'node:fs';
import type { Browser, Page } from '@playwright/test';
import type { ExerciseData, LessonData } from '#components/lesson/lesson-data.ts';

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

export type BuiltExercise = ExerciseData & { lessonId: string };

/** What the built lesson pages know about their exercises. */
export function builtExercises(): BuiltExercise[] {
  return globSync('dist/en/*/*/index.html')
    .sort()
    .flatMap((file) => {
      const data = /<script type="application\/json">(\{"lessonId".*?)<\/script>/s.exec(
        readFileSync(file, 'utf8'),
      );
      if (!data) return [];
      const { lessonId, exercises } = JSON.parse(data[1]) as LessonData;
      return exercises.flatMap((exercise) => (exercise.program ? [] : { ...exercise, lessonId }));
    });
}

export async function openExercise(
  page: Page,
  site: string,
  exercise: BuiltExercise,
): Promise<void> {
  await page.goto(`${site}/en/${exercise.lessonId}/?editor=light&exercise=${exercise.slug}`);
  await page.waitForSelector('[data-status="ready"]');
  await page.fill('textarea[data-editor]', exercise.solution);
}

export function rotateExercise(): BuiltExercise {
  const exercise = builtExercises().find(({ id }) => LESSON.includes(id));
  if (!exercise) throw new Error('Build the site first.');
  return exercise;
}

/** Milliseconds from a click on Run to the verdict. The code must end with that status. */
export function timeRun(page: Page, status = 'passed'): Promise<number> {
  return page.locator('[data-lab]').evaluate(
    (lab, wanted) =>
      new Promise<number>((resolve, reject) => {
        const runs = lab.dataset.runs;
        const began = performance.now();
        new MutationObserver((_, observer) => {
          if (lab.dataset.runs === runs) return;
          observer.disconnect();
          if (lab.dataset.status === wanted) resolve(performance.now() - began);
          else reject(new Error(`The status is not ${wanted} on ${location.pathname}`));
        }).observe(lab, { attributes: true });
        lab.querySelector<HTMLElement>('[data-action="run"]')?.click();
      }),
    status,
  );
}
