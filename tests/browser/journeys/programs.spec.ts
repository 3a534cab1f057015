import { readFileSync } from 'node:fs';
import { expect, test, type Page } from '@playwright/test';
import { axeFindings, WCAG } from '../support/axe.ts';
import { openWithEditor, pasteCode } from '../support/editor.ts';
import { gamePanel } from '../support/game.ts';
import {
  action,
  canvas,
  colourAt,
  expectSaid,
  onStage,
  result,
  storedGames,
} from '../support/studio.ts';
import { lightEditor, runCode } from '../support/work.ts';

const SKY = '135,206,235,255';
const tab = (page: Page, slug: string) => page.locator(`[data-exercise="${slug}"]`);
const codeIn = (page: Page) => lightEditor(page).inputValue();

/** Runs the editor's code with these pieces of text replaced. */
async function runWith(page: Page, ...changes: [string | RegExp, string][]) {
  const before = await codeIn(page);
  return runCode(
    page,
    changes.reduce((code, [from, to]) => code.replace(from, to), before),
  );
}

function solutionOf(path: string, slug: string): string {
  const html = readFileSync(`dist${path}index.html`, 'utf8');
  const { exercises } = JSON.parse(/>(\{"lessonId".*?)<\/script>/s.exec(html)![1]);
  return exercises.find((exercise) => exercise.slug === slug).solution;
}

test('a first-timer goes from the home page through the first lesson', async ({ page }) => {
  await page.goto('/en/');
  await page.getByRole('link', { name: 'Start with First Steps' }).click();
  await expect(page).toHaveURL('/en/start/shapes/');
  await openWithEditor(page, '/en/start/shapes/', 'light');
  await expectSaid(page, 'My house');

  expect(await runCode(page)).toBe('failed');
  await expect(result(page).locator('figcaption')).toHaveText(['The goal', 'Yours']);
  await expect.poll(() => colourAt(canvas(page), 240, 230)).toBe(SKY);
  expect(await runWith(page, ['180, 20', '180, 80'])).toBe('passed');
  await expect.poll(() => colourAt(canvas(page), 240, 230)).toBe('255,215,0,255');
  await canvas(page).click(await onStage(page, 240, 180));
  await expect(page.locator('.editor-lines .mark-step')).toContainText('circle(');

  await page.getByRole('button', { name: 'Next exercise' }).click();
  expect(await runCode(page)).toBe('failed');
  await expect(page.locator('.problem')).toHaveText([/Did you mean circle/]);
  expect(await runWith(page, ['circel', 'circle'])).toBe('failed');
  await expect(page.locator('.problem')).toContainText("'green'");
  expect(await runWith(page, ['green', "'green'"])).toBe('passed');

  await tab(page, 'house').click();
  const help = page.locator('#lab-house');
  for (let hint = 0; hint < 3; hint++) await action(help, 'hint').click();
  await help.getByRole('button', { name: 'Show the model answer' }).click();
  await expect(help.locator('.model-answer .differs')).toHaveCount(3);
  expect(await runCode(page, solutionOf('/en/start/shapes/', 'house'))).toBe('passed');
  expect(await axeFindings(page, { only: WCAG })).toEqual([]);
  await page.reload();
  await expect(page.locator('.dots [aria-current]')).toHaveAttribute('data-progress', /^passed/);
});

test('the game goes on from the reader’s own version, or from ours', async ({ page }) => {
  const mine = solutionOf('/zh/start/motion/', 'game').replace('white', 'hotpink');
  await openWithEditor(page, '/zh/start/motion/', 'light');
  await tab(page, 'game').click();
  expect(await runCode(page, mine)).toBe('passed');

  await openWithEditor(page, '/zh/start/decisions/', 'light');
  await tab(page, 'game').click();
  await expect(lightEditor(page)).toHaveValue(mine);
  await action(page, 'from-ours').click();
  await page.reload();
  await expect(lightEditor(page)).toHaveValue(/'white'/);
  await action(page, 'from-own').click();
  await pasteCode(page, `${mine}// more`);
  await expect(action(page, 'from-own')).toHaveCount(0);
  await action(page, 'reset').click();
  await expect(action(page, 'from-own')).toBeVisible();
});

test('a program in a lesson is stepped through, and a fault in play is mended @slow', async ({
  page,
}) => {
  await openWithEditor(page, '/en/start/keys/', 'light');
  const broken = "function draw() {\n  if (keyDown('q')) circle(1, 2);\n  text('ok', 0, 0);\n}";
  expect(await runCode(page, broken)).toBe('failed');
  await page.keyboard.press('q');
  await expect(page.locator('.problem')).toContainText('In the game · Line 2');
  await action(page, 'step-call').click();
  await expect(page.locator('.stepper')).toContainText('These are the steps of frame');
  await page.keyboard.press('Escape');

  await runWith(page, ['circle(1, 2)', "{ text('mended', 0, 40); console.log('again'); }"]);
  await expect(page.locator('[data-console]')).toContainText('again');
  await expect(page.locator('.problem')).toHaveCount(0);
  await action(page, 'use-finished').click();
  await expectSaid(page, /no words/);
});

test('the finished brick game opens in the studio @slow', async ({ page }) => {
  const game = solutionOf('/en/start/finish/', 'best').replace("'Score '", "'Points '");
  await openWithEditor(page, '/en/start/finish/', 'light');
  await tab(page, 'best').click();
  expect(await runCode(page, game)).toBe('passed');
  await action(result(page), 'open-in-studio').click();
  await expect(page.getByLabel('This game’s name')).toHaveValue('My brick game');
  expect(await runCode(page)).toBe('playing');
  await expectSaid(page, /^Points/);
});

test('a whole program takes the reader’s functions, and goes to the studio with them', async ({
  page,
}) => {
  const hueOf = 'const hueOf = (n: number) => (n % 36) * 10;';
  await openWithEditor(page, '/en/snake/colours/', 'light');
  expect(await runCode(page, hueOf)).toBe('passed');

  await openWithEditor(page, '/en/snake/whole-program/', 'light');
  await expect(page.locator('.editor-lines .mark-step')).toBeInViewport();
  await gamePanel(page).locator('canvas').first().click();
  await expect(gamePanel(page)).toHaveAttribute('data-mode', 'playing');
  const loop = 'game.grid.forEach((r, y) => r.forEach((n, x) => drawCell(y, x, colourOf(n))));';
  expect(await runWith(page, [/\/\/ Draw every cell.*/, loop])).toBe('passed');

  await tab(page, 'keys').click();
  await action(page, 'use-own').click();
  await expect(page.locator('.stage-note')).toHaveText('These are now your own: hueOf, show.');
  expect(await codeIn(page)).toContain(hueOf);
  await action(page, 'use-own').click();
  await expect(page.locator('.stage-note')).toContainText('Nothing was swapped');

  await tab(page, 'apple').click();
  await action(page, 'open-in-studio').click();
  await expect(page.getByLabel('This game’s name')).toHaveValue('Snake');
  await page.goto('/en/play/snake/');
  await action(page, 'open-in-studio').click();
  await expect(page).toHaveURL(/studio\/\?game=/);
  const [{ draft }, ...others] = await storedGames(page);
  expect(others).toEqual([]);
  for (const part of [hueOf, loop, 'while (grid[row][col] !== 0)']) expect(draft).toContain(part);
});

test('a game reaches the studio by link when nothing can be stored @slow', async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  page.on('dialog', (dialog) => void dialog.accept());
  await page.goto('/en/play/puzzle/');
  await action(page, 'open-in-studio').click();
  await action(page, 'start').click();
  await expectSaid(page, /Moves 0/);
});
