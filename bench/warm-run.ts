import type { Page } from '@playwright/test';
import { timePeerRun } from './peer.ts';
import {
  builtLessons,
  freshPage,
  median,
  ms,
  openLesson,
  rotateLesson,
  timeRun,
  times,
  type Bench,
} from './tools.ts';

/** A pause before each, as a reader leaves between Runs. The first is left out: it is not warm. */
async function medianOf(
  count: number,
  page: Page,
  run: (page: Page) => Promise<number>,
): Promise<number> {
  const taken = [];
  for (let index = 0; index <= count; index++) {
    await page.waitForTimeout(1200);
    taken.push(await run(page));
  }
  return median(taken.slice(1));
}

export async function warmRun({ browser, site, peer }: Bench): Promise<string[]> {
  const page = await freshPage(browser);
  await page.goto(peer);
  await page.waitForSelector('body[data-verdict-at]');
  const theirs = await medianOf(15, page, timePeerRun);
  await openLesson(page, site, rotateLesson());
  const ours = await medianOf(15, page, timeRun);

  const all = [];
  for (const lesson of builtLessons()) {
    await openLesson(page, site, lesson);
    all.push({ id: lesson.lessonId, time: await medianOf(3, page, timeRun) });
  }
  await page.close();
  const slowest = all.sort((a, b) => b.time - a.time).slice(0, 6);
  return [
    `peer: ${ms(theirs)}; rotate: ${ms(ours)} (${times(theirs / ours)} faster)`,
    `all ${all.length} model answers pass; median ${ms(median(all.map(({ time }) => time)))}`,
    `slowest: ${slowest.map(({ id, time }) => `${id} ${ms(time)}`).join(', ')}`,
  ];
}
