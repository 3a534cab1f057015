import { expect, test } from '@playwright/test';
import { axeFindings, WCAG } from '../support/axe.ts';
import { EDITOR_KINDS, editorInput, pasteCode, shownCode, speedOf } from '../support/editor.ts';
import { gamePanel, stage } from '../support/game.ts';
import {
  action,
  canvas,
  colourAt,
  expectSaid,
  onStage,
  openStudio,
  result,
} from '../support/studio.ts';
import { rewindTo, startFrom, storedGames } from '../support/studio.ts';
import { lightEditor, runCode } from '../support/work.ts';

const GOLD = '255,215,0,255';
const marked = (kind: string) => `.editor-lines .mark-${kind}`;

/** It counts frames, and notes the frame of each press. */
const COUNTER = `let frame = -1;
const presses = [];
function onKey(key) { presses.push(key); }
function update() { frame += 1; }
function draw() {
  background('navy');
  circle(40 + frame % 200 * 2, 100, 10, 'gold');
  text(frame + ':' + presses.join(''), 0, 0);
}`;

for (const kind of EDITOR_KINDS) {
  test(
    `a game throws, is mended, and the same moment goes right, in the ${kind} editor`,
    speedOf(kind),
    async ({ page }) => {
      const broken = COUNTER.replace(
        'frame += 1;',
        'frame += 1; if (presses[2]) presses[9].trim();',
      );
      await openStudio(page, kind);
      expect(await runCode(page, broken)).toBe('playing');
      await expect(stage(page)).toBeFocused();
      for (const key of 'ab') await page.keyboard.press(key);
      await expectSaid(page, /:ab$/);
      await page.keyboard.press('c');
      await expect(page.locator('[data-lab]')).toHaveAttribute('data-status', 'failed');
      await expect(result(page)).toContainText(/Stopped in frame \d+ · Line 4/);
      await expectSaid(page, /:ab$/);

      await action(page, 'step-call').click();
      await expect(page.locator('.stepper')).toBeVisible();
      await page.keyboard.press('End');
      await expect(page.locator('.stepper')).toContainText('The code stopped here');
      await page.keyboard.press('Escape');

      await rewindTo(page, 0);
      await expectSaid(page, '0:');
      expect(await runCode(page, COUNTER)).toBe('playing');
      await expectSaid(page, /:abc$/);
      await expect(page.locator('.problem')).toHaveCount(0);
    },
  );
}

test('Run starts a new round, unless the reader keeps their place', async ({ page }) => {
  await openStudio(page);
  await runCode(page, COUNTER);
  await page.keyboard.press('a');
  await expectSaid(page, /:a$/);
  await action(page, 'keep-place').check();
  await runCode(page, COUNTER.replace("':'", "'='"));
  await expectSaid(page, /=a$/);
  await action(page, 'keep-place').uncheck();
  await runCode(page);
  await expectSaid(page, /=$/);
});

test('a paused picture leads to its lines, its variables and its steps', async ({ page }) => {
  await openStudio(page);
  await runCode(page, `const ART = 'y\\ny', grid = [[1, 0], [0, 2]];\n${COUNTER}`);
  await expectSaid(page, /^([7-9]\d|\d{3,}):/);
  await rewindTo(page, 5);
  await expectSaid(page, '5:');
  await expect(page.locator('.studio-values')).toContainText(/frame = 5.*ART/);
  await expect(page.locator('.studio-values .grid tbody td')).toHaveText(['1', '0', '0', '2']);
  await expect.poll(() => colourAt(page.locator('.stage-trail'), 170, 100)).toMatch(/^255,21\d,0,/);
  expect(await colourAt(canvas(page), 170, 100)).toBe('0,0,128,255');

  await canvas(page).click(await onStage(page, 50, 100));
  await expect(page.locator(marked('step'))).toContainText('circle(');
  await expect(page.locator('.stage-ruler')).toHaveText(/^x (49|50|51), y (99|100|101)$/);
  await expect(gamePanel(page)).toHaveAttribute('data-mode', 'paused');

  await action(page, 'tick').click();
  await expectSaid(page, '6:');
  await expect(page.locator(marked('step'))).toHaveCount(0);
  await action(page, 'step').click();
  await expect(page.locator('.stepper')).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('.stepper')).toContainText('frame 5 → 6');
  expect(await axeFindings(page, { only: WCAG })).toEqual([]);
});

test('the lab’s help works on whole programs, in Chinese too', async ({ page }) => {
  await openStudio(page, 'light', '/zh/studio/');
  expect(await runCode(page, "console.log('你好'）；")).toBe('error');
  await page.getByRole('button', { name: '全部改正' }).click();
  expect(await runCode(page)).toBe('playing');
  await expect(page.locator('[data-console]')).toContainText('你好');

  expect(await runCode(page, "\nconst canvas = document.querySelector('canvas');")).toBe('failed');
  await expect(result(page)).toContainText('这里没有 document');
  await expect(page.locator(marked('error'))).toContainText('document');
  expect(await runCode(page, 'function draw() {\n  while (true) {}\n}')).toBe('failed');
  await expect(page.locator(marked('error'))).toContainText('while');
  expect(await runCode(page, 'function darw() {}')).toBe('playing');
  await expect(result(page)).toContainText('是不是 draw');
  expect(await runCode(page, `//${'x'.repeat(256 * 1024)}`)).toBe('error');
  await expect(result(page)).toContainText('256 kB');
});

test('the guide writes a moving game on an empty page, and prints on one sheet', async ({
  page,
}) => {
  await openStudio(page);
  await startFrom(page, 'empty');
  for (const name of ['circle', 'keyDown', 'background'])
    await page.getByRole('button', { name: `Insert the example for ${name}(` }).click();
  await expect(page.locator(marked('step'))).toContainText('background');
  expect(await runCode(page)).toBe('playing');
  await page.keyboard.down('s');
  await expect(page.locator('.studio-values')).toContainText(/batY = ([2-9]\d\d|\d{4,})/);

  for (const path of ['/en/studio/', '/zh/studio/']) {
    await openStudio(page, 'light', path);
    for (const format of ['A4', 'Letter']) {
      const pdf = (await page.pdf({ format })).toString('latin1');
      expect(pdf.match(/\/Type \/Page\b/g), `${path} on ${format}`).toHaveLength(1);
    }
  }
});

test(
  'Monaco knows the kit, and a dragged number or picked colour redraws the moment',
  { tag: '@slow' },
  async ({ page }) => {
    await openStudio(page, 'monaco', '/zh/studio/');
    await pasteCode(page, '');
    await page.keyboard.type('circ');
    await expect(page.locator('.suggest-widget')).toContainText('画圆');
    await page.keyboard.press('Escape');

    await runCode(page, COUNTER);
    await expectSaid(page, /^([7-9]\d|\d{3,}):/);
    await rewindTo(page, 5);
    const token = (text: string) => page.locator('.view-line span span', { hasText: text });
    await token('background').hover();
    await expect(page.locator('.monaco-hover:visible')).toContainText('把整个舞台涂满');

    await page.mouse.move(0, 0);
    await expect(page.locator('.monaco-hover:visible')).toHaveCount(0);
    await token('100').click();
    await expect(page.locator('.tweak-number')).toBeVisible();
    const { x, y } = (await page.locator('.tweak-number').boundingBox())!;
    await page.mouse.move(x + 5, y + 5);
    await page.mouse.down();
    await page.mouse.move(x + 105, y + 5, { steps: 10 });
    await expect.poll(() => colourAt(canvas(page), 50, 200)).toBe(GOLD);
    await expect
      .poll(() => colourAt(page.locator('.stage-trail'), 170, 200))
      .toMatch(/^255,21\d,0,/);
    await page.mouse.up();
    await expectSaid(page, '5:');

    await token('gold').click();
    await expect(page.locator('.tweak-colour')).toHaveValue('#ffd700');
    await page.locator('.tweak-colour').fill('#ff0000');
    await expect.poll(() => colourAt(canvas(page), 50, 200)).toBe('255,0,0,255');
    await editorInput(page).focus();
    for (let undo = 0; undo < 2; undo++) await page.keyboard.press('ControlOrMeta+z');
    await expect.poll(() => shownCode(page)).toBe(COUNTER);
  },
);

test('a game of 1024×768 is projected in large type', async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await openStudio(page);
  await action(page, 'large').click();
  await page.reload();
  expect(await runCode(page, 'rect(1, 2, 3);')).toBe('failed');
  for (const part of [lightEditor(page), page.locator('.problem')])
    await expect(part).toHaveCSS('font-size', '24px');
  for (const part of [canvas(page), action(page, 'run'), page.locator('.problem strong')])
    await expect(part).toBeInViewport({ ratio: 1 });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  test('Pong gets buttons for its keys, and two fingers hold two of them', async ({ page }) => {
    await openStudio(page);
    await startFrom(page, 'pong');
    await action(page, 'run').tap();
    const buttons = page.locator('.game-pad button');
    await expect(buttons).toHaveText(['↑', '↓', 'W', 'S']);
    for (const part of [canvas(page), buttons.last()])
      await expect(part).toBeInViewport({ ratio: 1 });
    const boxes = await Promise.all([0, 3].map((at) => buttons.nth(at).boundingBox()));
    const touchPoints = boxes.map((box, id) => ({ x: box!.x + 20, y: box!.y + 20, id }));
    const session = await page.context().newCDPSession(page);
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await expect(page.locator('.studio-values')).toContainText(/x: 16, y: 290.*x: 454, y: 0,/);
  });

  test('a tap reaches the game, and a finger paints a sprite', async ({ page }) => {
    await openStudio(page);
    await runCode(page, 'function onTap(x, y) { text(x > 240 && y < 180, 0, 300); }');
    await canvas(page).tap(await onStage(page, 400, 50));
    await expectSaid(page, 'true');

    await action(page, 'paint').tap();
    await action(page, 'new-sprite').tap();
    await page.locator('[data-letter="y"]').tap();
    await page.getByRole('button', { name: 'Row 1, column 2: clear' }).tap();
    await action(page, 'shorter').tap();
    await expect
      .poll(async () => (await storedGames(page))[0].draft)
      .toContain(`\`\n  .y......\n${'  ........\n'.repeat(6)}\``);
    await expect.poll(() => colourAt(canvas(page), 52, 44)).toBe(GOLD);
    // The header covers whatever has scrolled under it.
    await page.evaluate(() => scrollTo(0, 0));
    expect(await axeFindings(page, { only: WCAG })).toEqual([]);
  });
});
