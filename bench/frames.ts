import type { Page } from '@playwright/test';
import { openStudio, studioExamples } from './studio-page.ts';
import { freshPage, ms, percentile, type Bench } from './tools.ts';

const FRAME_MS = 1000 / 60;
const KEY_COUNT = 200;
const ARROWS = ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'];
const KEYS = {
  puzzle: ARROWS,
  blocks: ARROWS,
  snake: ARROWS,
  aeroplane: ['Space'],
  studio: ARROWS,
};

/** Notes the gap between each frame and the next. */
function watchFrames(): number[] {
  const gaps: number[] = [];
  let last: number | undefined;
  requestAnimationFrame(function frame(now) {
    if (last) gaps.push(now - last);
    last = now;
    requestAnimationFrame(frame);
  });
  return gaps;
}

/** Notes the time from each key until the frame after its paint was due. */
function watchKeys(): number[] {
  const waits: number[] = [];
  let pressedAt = 0;
  addEventListener('keydown', (event) => (pressedAt = event.timeStamp), true);
  // Requests go one at a time, and the page paints as it receives the reply.
  MessagePort.prototype.postMessage = new Proxy(MessagePort.prototype.postMessage, {
    apply(post, port: MessagePort, [message]) {
      const from = pressedAt;
      const replied = ({ data }: MessageEvent): void => {
        if (!data.output) return;
        port.removeEventListener('message', replied);
        requestAnimationFrame((now) => waits.push(now - from));
      };
      const { events, inputs } = message?.input ?? {};
      if (JSON.stringify(events ?? inputs ?? '').includes('"press"'))
        port.addEventListener('message', replied);
      Reflect.apply(post, port, [message]);
    },
  });
  return waits;
}

async function open(page: Page, site: string, game: string): Promise<void> {
  if (game === 'studio') {
    await openStudio(page, site, studioExamples().pong);
    return page.focus('.game-stage');
  }
  await page.goto(`${site}/en/play/${game}/`);
  await page.waitForSelector('.game[data-mode="waiting"]');
  await page.keyboard.press('Enter');
}

async function play(
  page: Page,
  keys: string[],
  count: number,
  watch: () => number[],
): Promise<number[]> {
  await page.waitForTimeout(500);
  const noted = await page.evaluateHandle(watch);
  for (let index = 0; index < count; index++) {
    await page.keyboard.press(keys[index % keys.length]);
    await page.waitForTimeout(140);
    // A game that has ended has no clock to compete with its keys.
    if (await page.locator('.game[data-phase]:not([data-phase="playing"])').count())
      await page.click('[data-action="restart"]');
  }
  const result = await noted.jsonValue();
  await page.close();
  return result;
}

export async function frames({ browser, site }: Bench): Promise<string[]> {
  const lines = [];
  for (const [game, keys] of Object.entries(KEYS)) {
    const page = await freshPage(browser);
    await open(page, site, game);
    const waits = await play(page, keys, KEY_COUNT, watchKeys);
    const inTwoFrames = waits.filter((wait) => wait <= FRAME_MS * 2).length;
    const slowed = await freshPage(browser, 4);
    await open(slowed, site, game);
    const gaps = await play(slowed, keys, 50, watchFrames);
    const onTime = gaps.filter((gap) => gap < FRAME_MS * 1.5).length / gaps.length;
    lines.push(
      `${game}: ${inTwoFrames} of ${waits.length} keys within 2 frames, 95th percentile ${ms(percentile(waits, 0.95))}; ` +
        `slowed 4×, ${(onTime * 100).toFixed(0)}% of frames on time`,
    );
  }
  return lines;
}
