import type { Browser } from '@playwright/test';
import { slowLine } from './slow-line.ts';
import { freshPage, LESSON, median, ms, times, type Bench } from './tools.ts';

/** Presses Run the moment the lab is ready, and prints when either site has its verdict. */
function runAtOnce(): void {
  let pressed = false;
  new MutationObserver(() => {
    const lab = document.querySelector<HTMLElement>('[data-lab]');
    if (lab?.dataset.runs === '1') document.body.dataset.verdictAt ??= String(performance.now());
    const { verdictAt } = document.body.dataset;
    if (verdictAt) console.log('verdict', verdictAt);
    if (pressed || lab?.dataset.status !== 'ready') return;
    pressed = true;
    lab.querySelector<HTMLElement>('[data-action="run"]')?.click();
  }).observe(document, {
    subtree: true,
    attributeFilter: ['data-status', 'data-runs', 'data-verdict-at'],
  });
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
    // Polling would take some of the slowed page's time.
    const printed = page.waitForEvent('console', (message) => message.text().startsWith('verdict'));
    await page.goto(line.origin + path, { waitUntil: 'commit' });
    visits.push({ time: Number((await printed).text().split(' ')[1]), kB: line.sent() / 1000 });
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
