import { readFileSync } from 'node:fs';
import type { Browser, Page } from '@playwright/test';
import {
  freshPage,
  median,
  ms,
  openExercise,
  percentile,
  rotateExercise,
  timeRun,
  type Bench,
} from './tools.ts';

const RUNS = 500;
/** Each frame is a tenth of a second of play, so 500 Runs have 30 minutes between them. */
const FRAMES_PER_RUN = 36;

/** Replaces the display's clock with one that moves on as soon as the game has painted. */
function hurry(): (frames: number) => Promise<void> {
  // A day behind, so that every frame is late and the game's clock takes no rest.
  let [now, lastId] = [-86_400_000, 0];
  const waiting = new Map<number, FrameRequestCallback>();
  window.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
  window.cancelAnimationFrame = (id) => void waiting.delete(id);
  let painted: (() => void) | undefined;
  MessagePort.prototype.postMessage = new Proxy(MessagePort.prototype.postMessage, {
    apply(post, port: MessagePort, [message]) {
      if (message.method === 'play')
        port.addEventListener('message', () => painted?.(), { once: true });
      Reflect.apply(post, port, [message]);
    },
  });
  const frame = (): void => {
    const callbacks = [...waiting.values()];
    waiting.clear();
    for (const callback of callbacks) callback(now);
  };
  return async (frames) => {
    const isPlaying = (): boolean =>
      !!document.querySelector('.game[data-mode="playing"][data-phase="playing"]');
    for (let count = 0; count < frames; count++) {
      // A game that has been lost starts again.
      const stage = document.querySelector('.game-stage');
      const next = new Promise<void>((done) => (painted = done));
      for (const type of isPlaying() ? [] : ['keydown', 'keyup']) {
        stage?.dispatchEvent(
          new KeyboardEvent(type, { key: 'Enter', code: 'Enter', bubbles: true }),
        );
      }
      frame();
      now += 100;
      frame();
      await next;
    }
  };
}

/** The page's heap after a collection, and on Linux all the browser's processes together. */
async function memory(browser: Browser, page: Page): Promise<string> {
  // Ended workers hold memory in other processes until the sandbox's own heap is collected.
  const sandbox = await page.context().newCDPSession(page.frames()[1]);
  await sandbox.send('HeapProfiler.collectGarbage');
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const heap = `${((await session.send('Runtime.getHeapUsage')).usedSize / 1e6).toFixed(1)} MB heap`;
  if (process.platform !== 'linux') return heap;
  const { processInfo } = await (
    await browser.newBrowserCDPSession()
  ).send('SystemInfo.getProcessInfo');
  const kB = processInfo.map(({ id }) =>
    Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, 'utf8'))?.[1]),
  );
  return `${heap}, ${(kB.reduce((a, b) => a + b) / 1000).toFixed(0)} MB in all`;
}

export async function endurance({ browser, site }: Bench): Promise<string[]> {
  const page = await freshPage(browser);
  await openExercise(page, site, rotateExercise());
  const play = await page.evaluateHandle(hurry);
  const lines = [];
  let taken = [];
  for (let run = 1; run <= RUNS; run++) {
    taken.push(await timeRun(page));
    await play.evaluate((playFor, frames) => playFor(frames), FRAMES_PER_RUN);
    if (run % 100 !== 0) continue;
    lines.push(
      `${run} Runs: ${await memory(browser, page)}; Run ${ms(median(taken))}, at worst ${ms(percentile(taken, 1))}`,
    );
    taken = [];
  }
  await page.close();
  return lines;
}
