import type { Browser } from '@playwright/test';
import { slowLine } from './slow-line.ts';
import { freshPage, LESSON, median, ms, times, type Bench } from './tools.ts';

/** Presses Run the moment the lab is ready, and notes the verdict as the peer's page does. */
function runAtOnce(): void {
  let pressed = false;
  new MutationObserver(() => {
    const lab = document.querySelector<HTMLElement>('[data-lab]');
    if (lab?.dataset.runs === '1') document.body.dataset.verdictAt ??= String(performance.now());
    if (pressed || lab?.dataset.status !== 'ready') return;
    pressed = true;
    lab.querySelector<HTMLElement>('[data-action="run"]')?.click();
  }).observe(document, { subtree: true, attributeFilter: ['data-status', 'data-runs'] });
}

async function visit(
  browser: Browser,
  origin: string,
  path: string,
): Promise<{ time: number; kB: number }> {
  const visits = [];
  for (let count = 0; count < 5; count++) {
    const line = await slowLine(origin);
    const page = await freshPage(browser, 4);
    await page.addInitScript(runAtOnce);
    await page.goto(line.origin + path, { waitUntil: 'commit' });
    // Polled slowly, so that waiting takes little of the slowed page's time.
    const at = await page.waitForFunction(() => document.body?.dataset.verdictAt, null, {
      polling: 250,
    });
    visits.push({ time: Number(await at.jsonValue()), kB: line.sent() / 1000 });
    await page.close();
  }
  return { time: median(visits.map(({ time }) => time)), kB: median(visits.map(({ kB }) => kB)) };
}

export async function firstVerdict({ browser, site, peer }: Bench): Promise<string[]> {
  const theirs = await visit(browser, peer, '/');
  const lines = [`peer: ${theirs.kB.toFixed(0)} kB, ${ms(theirs.time)}`];
  for (const [name, query] of [
    ['light editor', '?editor=light'],
    ['desktop, Monaco to follow', ''],
  ]) {
    const { kB, time } = await visit(browser, site, LESSON + query);
    lines.push(
      `${name}: ${kB.toFixed(0)} kB (${times(theirs.kB / kB)} less), ${ms(time)} (${times(theirs.time / time)} faster)`,
    );
  }
  return lines;
}
