import type { Page } from '@playwright/test';
import { timePeerRun } from './peer.ts';
import {
  builtExercises,
  freshPage,
  median,
  ms,
  openExercise,
  rotateExercise,
  timeRun,
  times,
  type Bench,
} from './tools.ts';

const PAUSE_MS = 1200;

/** A small edit, then the pause that a reader leaves before Run. */
async function editAndRun(page: Page): Promise<number> {
  const editor = page.locator('textarea[data-editor]');
  await editor.fill(`${await editor.inputValue()}//\n`);
  await page.waitForTimeout(PAUSE_MS);
  return timeRun(page);
}

/** The peer runs at every edit, so it is given its code unchanged, which is easier. */
async function runPeerAgain(page: Page): Promise<number> {
  await page.waitForTimeout(PAUSE_MS);
  return timePeerRun(page);
}

/** The first Run is left out: it is not warm. */
async function medianOf(
  count: number,
  page: Page,
  run: (page: Page) => Promise<number>,
): Promise<number> {
  const taken = [];
  for (let index = 0; index <= count; index++) taken.push(await run(page));
  return median(taken.slice(1));
}

export async function warmRun({ browser, site, peer }: Bench): Promise<string[]> {
  const page = await freshPage(browser);
  await page.goto(peer);
  await page.waitForSelector('body[data-verdict-at]');
  const theirs = await medianOf(15, page, runPeerAgain);
  await openExercise(page, site, rotateExercise());
  const ours = await medianOf(15, page, editAndRun);

  const all = [];
  for (const exercise of builtExercises()) {
    await openExercise(page, site, exercise);
    all.push({ id: exercise.id, time: await medianOf(3, page, editAndRun) });
  }
  await page.close();
  const slowest = all.sort((a, b) => b.time - a.time).slice(0, 6);
  return [
    `peer: ${ms(theirs)}; rotate: ${ms(ours)} (${times(theirs / ours)} faster)`,
    `all ${all.length} model answers pass; median ${ms(median(all.map(({ time }) => time)))}`,
    `slowest: ${slowest.map(({ id, time }) => `${id} ${ms(time)}`).join(', ')}`,
  ];
}
