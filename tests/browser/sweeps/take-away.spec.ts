import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test, type Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { seededRandom } from '#games/engine/random.ts';
import { SPRITE_COLOURS } from '#kit/sprite.ts';
import { createSiteServer } from '../../../cli/server.js';
import { runIn } from '../support/checkout.ts';
import { pasteCode } from '../support/editor.ts';
import { action, canvas, colourAt, expectSaid, openStudio } from '../support/studio.ts';
import { runCode } from '../support/work.ts';

/** It calls all of the kit that shows on the stage, and holds text that could end a script. */
const GAME = `// 你好 </script><!--
export type Dot = { x: number; y: number };
const line2 = '</script>';
const ART = \`
  ${Object.keys(SPRITE_COLOURS).join('')}
  .r.
\`;
const SIZE = 40;
const dots: Dot[] = [];
const began = Date.now();
let x: number = randomInt(100, 200);
let frame = load('frame') ?? 0;
stage(480, 300);
background('linen');
rect(0, 0, SIZE, SIZE, 'teal');
setInterval(() => dots.push({ x: Math.random() * 480, y: randomInt(0, 300) }), 70);
clearTimeout(setTimeout(() => (x = 0), 50));
setTimeout((by: number) => (x += by), 100, 30);
tune('C4 - F#4');
export function onKey(key: string) {
  if (key !== 'r') return;
  save('frame', frame + 1);
  restart();
}
function onTap(across: number, down: number) { dots.push({ x: across, y: down }); }
const update = () => { if (keyDown('ArrowRight')) x += 2.5; };
function draw() {
  for (const dot of dots) circle(dot.x, dot.y, 6.5, 'rgba(200, 0, 90, 0.6)');
  rect(x, 200, 30, -12);
  line(0, 300, pointer().x, pointer().y, 'hsl(200, 80%, 40%)', pointer().down ? 9 : 3);
  sprite(ART, x, 100, 5);
  text(line2 + (Date.now() - began) + ' ' + Math.round(performance.now()), 470, 40, 'navy', 14, 'right');
  text('frame ' + frame++, 60, 8);
}
`;
const SEED = 2 ** 31;

type Step = (page: Page) => Promise<unknown>;
const SCRIPT: Record<number, Step> = {
  3: (page) => page.keyboard.down('ArrowRight'),
  9: (page) => page.keyboard.up('ArrowRight'),
  12: (page) => canvas(page).click({ position: { x: 500, y: 300 } }),
  20: (page) => page.keyboard.press('r'),
};

/** Frames come only when `nextFrame` is called, and chance is that of the studio's seed. */
async function takeControl(page: Page, random: string): Promise<void> {
  await page.setViewportSize({ width: 1400, height: 1100 });
  await page.addInitScript(`
    Math.random = ${random};
    let [waiting, now, ids] = [new Map(), 0, 0];
    window.requestAnimationFrame = (callback) => (waiting.set(++ids, callback), ids);
    window.cancelAnimationFrame = (id) => waiting.delete(id);
    window.nextFrame = () => {
      const due = [...waiting.values()];
      waiting.clear();
      now += 1000 / 60;
      for (const callback of due) callback(now);
    };`);
}

async function framesOf(page: Page, waitFor?: (frame: number) => Promise<void>): Promise<string[]> {
  const frames: string[] = [];
  for (let frame = 0; frame < 30; frame++) {
    await SCRIPT[frame]?.(page);
    await page.evaluate('nextFrame()');
    await waitFor?.(frame);
    const picture = await canvas(page).evaluate((element: HTMLCanvasElement) =>
      element.toDataURL(),
    );
    frames.push(createHash('sha1').update(picture).digest('hex'));
  }
  return frames;
}

async function saved(page: Page, kind: string): Promise<Buffer> {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    action(page, `save-${kind}`).click(),
  ]);
  return readFileSync(await download.path());
}

let folder: string;
test.beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'tgl-'))));
test.afterEach(() => rmSync(folder, { recursive: true }));

test('a game draws the same frames in the studio, its HTML file and its built project', async ({
  page,
  browser,
}) => {
  test.slow();
  await takeControl(page, `() => ${SEED / 2 ** 32}`);
  await openStudio(page);
  // The size of the canvas in a file that is taken away.
  await page.addStyleTag({
    content:
      '.program-stage .game-screen { position: fixed; inset: 60px auto auto 0; z-index: 50; width: 960px; max-height: none }',
  });
  expect(await runCode(page, GAME)).toBe('playing');
  await expect(canvas(page)).toHaveAttribute('height', '600');
  const inStudio = await framesOf(page, (frame) => expectSaid(page, new RegExp(`frame ${frame}$`)));
  expect(new Set(inStudio).size).toBe(inStudio.length);

  await action(page, 'take-away').dispatchEvent('click');
  writeFileSync(join(folder, '我的 game.html'), await saved(page, 'html'));
  for (const [path, bytes] of Object.entries(unzipSync(await saved(page, 'zip')))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  const project = join(folder, 'game-my-first-game');
  const built = runIn(project, 'npm install && npm run check && npm run build');
  expect(built.status, built.output).toBe(0);
  const server = createSiteServer(join(project, 'dist')).listen(0, '127.0.0.1');
  await once(server, 'listening');

  const served = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  for (const address of [pathToFileURL(join(folder, '我的 game.html')).href, served]) {
    const away = await browser.newPage();
    await takeControl(away, `(${seededRandom})(${SEED})`);
    await away.goto(address);
    expect(await framesOf(away), address).toEqual(inStudio);
    await away.close();
  }
  server.close();
});

test('the HTML file runs the code that is read in it, plays by touch, and has no network', async ({
  page,
  browser,
  baseURL,
}) => {
  await openStudio(page, 'light', '/zh/studio/');
  await pasteCode(page, GAME);
  await action(page, 'take-away').click();
  const html = String(await saved(page, 'html'));
  const file = join(folder, 'game.html');
  // As Notepad saves it.
  writeFileSync(
    file,
    `\uFEFF${html.replace('const SIZE = 40;', 'const SIZE = 90;').replaceAll('\n', '\r\n')}`,
  );

  const phone = await browser.newPage({
    viewport: { width: 375, height: 667 },
    hasTouch: true,
    isMobile: true,
  });
  await phone.goto(pathToFileURL(file).href);
  await expect.poll(() => colourAt(canvas(phone), 30, 80)).toBe('0,128,128,255');
  await expect(phone.getByRole('button')).toHaveText(['→', 'R']);
  await phone.getByRole('button', { name: 'R' }).tap();
  await expect.poll(() => phone.evaluate(() => localStorage.length)).toBe(1);
  await expect(canvas(phone)).toBeInViewport({ ratio: 1 });
  const refused = phone.waitForEvent('console', (message) =>
    message.text().includes('Content Security Policy'),
  );
  await expect(
    phone.evaluate((own) => fetch(own!, { mode: 'no-cors' }), baseURL),
  ).rejects.toThrow();
  await refused;
  await phone.close();
});
