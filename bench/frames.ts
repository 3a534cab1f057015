import type { Page } from '@playwright/test';
import { freshPage, ms, percentile, type Bench } from './tools.ts';

const FRAME_MS = 1000 / 60;
const ARROWS = ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'];
const KEYS = { puzzle: ARROWS, blocks: ARROWS, snake: ARROWS, aeroplane: ['Space'] };

interface Timings {
  frames: number[];
  /** From each key to its frame: until that frame was due, and until its work began. */
  keys: { due: number; begun: number }[];
}

/** Notes the gap between frames, and the time from each key to the frame after its paint. */
function watch(): Timings {
  const timings: Timings = { frames: [], keys: [] };
  let last: number | undefined;
  requestAnimationFrame(function frame(now) {
    if (last) timings.frames.push(now - last);
    last = now;
    requestAnimationFrame(frame);
  });

  let pressedAt = 0;
  addEventListener('keydown', (event) => (pressedAt = event.timeStamp), true);
  // Requests go one at a time, and the page paints as it receives the reply.
  MessagePort.prototype.postMessage = new Proxy(MessagePort.prototype.postMessage, {
    apply(post, port: MessagePort, [message]) {
      const from = pressedAt;
      const replied = ({ data }: MessageEvent): void => {
        if (!data.output) return;
        port.removeEventListener('message', replied);
        requestAnimationFrame((now) =>
          timings.keys.push({ due: now - from, begun: performance.now() - from }),
        );
      };
      if (message?.input?.events?.[0]?.type === 'press') port.addEventListener('message', replied);
      Reflect.apply(post, port, [message]);
    },
  });
  return timings;
}

async function play(page: Page, address: string, keys: string[]): Promise<Timings> {
  await page.goto(address);
  await page.waitForSelector('.game[data-mode="waiting"]');
  await page.keyboard.press('Enter');
  await page.waitForTimeout(500);
  const timings = await page.evaluateHandle(watch);
  for (let count = 0; count < 100; count++) {
    await page.keyboard.press(keys[count % keys.length]);
    await page.waitForTimeout(140);
  }
  const result = await timings.jsonValue();
  await page.close();
  return result;
}

export async function frames({ browser, site }: Bench): Promise<string[]> {
  const lines = [];
  for (const [course, keys] of Object.entries(KEYS)) {
    const address = `${site}/en/play/${course}/`;
    const pressed = (await play(await freshPage(browser), address, keys)).keys;
    const latency = percentile(
      pressed.map(({ begun }) => begun),
      0.95,
    );
    const inTwoFrames = pressed.filter(({ due }) => due <= FRAME_MS * 2).length;
    const slowed = (await play(await freshPage(browser, 4), address, keys)).frames;
    const onTime = slowed.filter((gap) => gap < FRAME_MS * 1.5).length / slowed.length;
    lines.push(
      `${course}: ${inTwoFrames} of ${pressed.length} keys within 2 frames, 95th percentile ${ms(latency)}; ` +
        `slowed 4×, ${(onTime * 100).toFixed(0)}% of frames on time`,
    );
  }
  return lines;
}
