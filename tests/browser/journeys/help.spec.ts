import { readFileSync } from 'node:fs';
import { expect, test, type Locator, type Page } from '@playwright/test';
import { axeFindings } from '../support/axe.ts';
import {
  EDITOR_KINDS,
  expectCode,
  openWithEditor,
  pasteCode,
  savedCode,
  speedOf,
} from '../support/editor.ts';
import { MIRROR, runCode, storedLesson } from '../support/work.ts';

const EN = '/en/blocks/rotate/';
const SOLUTION = readFileSync('src/content/lessons/blocks/02-rotate/solution.ts', 'utf8')
  .replace(/^[^]*?export /, '')
  .replace(/^ *(\/\/.*)?\n/gm, '');
const LINES = SOLUTION.trim()
  .split('\n')
  .map((line) => line.trim());

const rows = (page: Page): Locator => page.locator('.line-puzzle-list button');

async function climbTo(page: Page, rung: 'puzzle' | 'solution'): Promise<void> {
  const hint = page.locator('#lab [data-action="hint"]');
  while (await hint.isVisible()) await hint.click();
  await page.locator('#lab [data-help="puzzle"]').click();
  if (rung === 'solution') await page.locator('#lab [data-help="solution"]').click();
  await expect(page.locator(rung === 'puzzle' ? '.line-puzzle' : '.model-answer')).toBeVisible();
}

/** Sorts the puzzle from the top, with `move` as the reader's hand, and checks the order. */
async function solve(page: Page, move: (from: number, to: number) => Promise<void>): Promise<void> {
  for (const [place, line] of LINES.entries()) {
    const from = (await rows(page).allTextContents()).indexOf(line, place);
    if (from !== place) await move(from, place);
    await expect(rows(page).nth(place)).toHaveText(line);
  }
  await page.locator('.line-puzzle > .button').click();
  await expect(page.locator('.line-puzzle')).toHaveAttribute('data-outcome', 'passed');
}

test.describe('the line puzzle', () => {
  test('opens mixed, fails the real checks so, and is solved by keyboard', async ({ page }) => {
    await openWithEditor(page, EN, 'light');
    await runCode(page, MIRROR);
    const before = await storedLesson(page);
    const verdict = await page.locator('[data-result]').textContent();
    await climbTo(page, 'puzzle');
    expect((await rows(page).allTextContents()).sort()).toEqual([...LINES].sort());
    await page.getByRole('button', { name: 'Check this order' }).click();
    await expect(page.locator('.line-puzzle-outcome')).toContainText('Not yet');

    await solve(page, async (from, to) => {
      await rows(page).nth(to).focus();
      const steps = (key: string): string[] => Array(from - to).fill(key);
      for (const key of [...steps('ArrowDown'), 'Space', ...steps('ArrowUp'), 'Space']) {
        await page.keyboard.press(key);
      }
      await expect(rows(page).nth(to)).toBeFocused();
    });
    const depths = await page
      .locator('.line-puzzle-list li')
      .evaluateAll((items) => items.map((item) => Number(item.style.getPropertyValue('--depth'))));
    expect(depths).toEqual(SOLUTION.match(/^ *(?=\S)/gm)!.map((spaces) => spaces.length / 2));
    await expectCode(page, MIRROR);
    await expect(page.locator('[data-result]')).toHaveText(verdict!);
    expect(await storedLesson(page)).toEqual({
      ...before,
      puzzleCode: SOLUTION,
      puzzleFirst: true,
      sawHint: true,
    });

    await page.locator('#lab [data-help="solution"]').click();
    await expect(page.locator('.line-puzzle')).toBeHidden();
    await page.locator('#lab [data-help="puzzle"]').click();
    await expect(rows(page)).toHaveText(LINES);
    const violations = await axeFindings(page, { within: '.line-puzzle' });
    expect(violations).toEqual([]);
  });

  test('names and marks its own line', async ({ page }) => {
    await openWithEditor(page, EN, 'light');
    await climbTo(page, 'puzzle');
    await solve(page, async (from, to) => {
      await rows(page).nth(from).click();
      await rows(page).nth(to).click();
    });
    await expect(page.locator('[data-result]')).toContainText('You have put the lines in order');
    await rows(page)
      .nth(LINES.length - 2)
      .click();
    await rows(page).nth(1).click();
    await page.getByRole('button', { name: 'Check this order' }).click();
    await expect(page.locator('.line-puzzle-outcome')).toContainText('Line 2 of this order');
    await expect(page.locator('.line-puzzle [data-marked]')).toHaveText(LINES.at(-2)!);
  });

  test('is solved by dragging', { tag: '@firefox' }, async ({ page }) => {
    await page.setViewportSize({ width: 1366, height: 1000 });
    await openWithEditor(page, '/zh/blocks/rotate/', 'light');
    await climbTo(page, 'puzzle');
    await solve(page, async (from, to) => {
      // Hovering over a row that is still sliding would scroll it to an edge, where drags scroll.
      await page.waitForFunction(
        () => !document.querySelector('.line-puzzle')?.getAnimations({ subtree: true }).length,
      );
      await rows(page).nth(from).hover();
      const { x, y } = (await rows(page).nth(to).boundingBox())!;
      await page.mouse.down();
      await page.mouse.move(x + 80, y + 2, { steps: 4 });
      await page.mouse.up();
      await expect(page.locator('.line-puzzle [aria-pressed="true"]')).toHaveCount(0);
    });
  });

  for (const [edge, index, outwards] of [
    ['end', 6, 1],
    ['start', 4, -1],
  ] as const) {
    test(`a drag scrolls towards the window's ${edge}, and not when leaving it`, async ({
      page,
    }) => {
      await openWithEditor(page, EN, 'light');
      await climbTo(page, 'puzzle');
      const scrolled = () => page.evaluate(() => scrollY);
      const grab = async () => {
        await rows(page)
          .nth(index)
          .evaluate((row, block) => row.scrollIntoView({ block }), edge);
        const { x, y, height } = (await rows(page).nth(index).boundingBox())!;
        await page.mouse.move(x + 80, y + height / 2);
        await page.mouse.down();
        return (by: number) => page.mouse.move(x + 80, y + height / 2 + by * outwards);
      };

      let dragBy = await grab();
      const before = await scrolled();
      await dragBy(-10);
      await expect(page.locator('.line-puzzle [aria-pressed="true"]')).toHaveCount(1);
      await page.mouse.up();
      expect(await scrolled()).toBe(before);

      dragBy = await grab();
      await dragBy(10);
      await expect.poll(async () => ((await scrolled()) - before) * outwards).toBeGreaterThan(60);
    });
  }

  test.describe('on a phone', { tag: '@slow' }, () => {
    test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });

    test('is solved by taps, within the width of the screen', async ({ page }) => {
      await openWithEditor(page, EN, 'light');
      await climbTo(page, 'puzzle');
      await solve(page, async (from, to) => {
        await rows(page).nth(from).tap();
        await rows(page).nth(to).tap();
      });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    });

    test('a finger drags a line by its grip', async ({ page }) => {
      await openWithEditor(page, EN, 'light');
      await climbTo(page, 'puzzle');
      await rows(page)
        .nth(2)
        .evaluate((row) => row.scrollIntoView({ block: 'center' }));
      const [first, second, third] = await rows(page).allTextContents();
      const grip = (await page.locator('.line-puzzle-grip').first().boundingBox())!;
      const target = (await rows(page).nth(2).boundingBox())!;
      const session = await page.context().newCDPSession(page);
      const touch = (type: 'touchStart' | 'touchMove', y: number): Promise<unknown> =>
        session.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: grip.x + 15, y }] });
      await touch('touchStart', grip.y + 15);
      await touch('touchMove', target.y);
      await expect(rows(page).first()).toHaveText(second);
      await touch('touchMove', target.y + target.height - 3);
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await expect
        .poll(async () => (await rows(page).allTextContents()).slice(0, 3))
        .toEqual([second, third, first]);
      await expect(page.locator('.line-puzzle [aria-pressed="true"]')).toHaveCount(0);
    });
  });
});

for (const kind of EDITOR_KINDS) {
  test(
    `the model answer marks what differs from the ${kind} editor's code`,
    speedOf(kind),
    async ({ page }) => {
      const attempt = SOLUTION.replace(/return .*/, 'return piece;');
      await openWithEditor(page, EN, kind);
      await pasteCode(page, attempt);
      await climbTo(page, 'solution');
      const marked = page.locator('.model-answer .differs code');
      await expect(marked).toHaveText([LINES.at(-2)!]);
      await expect(page.locator('.model-answer .token-keyword').first()).toHaveText('function');
      expect(await savedCode(page)).toBe(attempt);
      const violations = await axeFindings(page, { within: '.model-answer' });
      expect(violations).toEqual([]);

      await pasteCode(page, SOLUTION);
      await expect(marked).toHaveCount(0);
    },
  );
}
