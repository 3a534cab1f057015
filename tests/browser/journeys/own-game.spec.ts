import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test, type Page } from '@playwright/test';
import { savedBy } from '../support/downloads.ts';
import { openWithEditor, pasteCode } from '../support/editor.ts';
import { description, gamePanel, stage } from '../support/game.ts';
import { RIGHT, runCode } from '../support/work.ts';

const AWKWARD = '</script><!-- <script>document.title = "run"</script> $& `你好`';
const GENEROUS = `function score(cleared: number): number {\n  // ${AWKWARD}\n  return 1000;\n}`;
const rule = (page: Page, name: string) => page.locator(`[data-rule="${name}"]`);

async function dropOnePiece(page: Page) {
  await expect(gamePanel(page)).not.toHaveAttribute('data-mode', 'loading');
  await stage(page).focus();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Space');
}

test('only rules passed in their final form become the reader’s', async ({ page }) => {
  await openWithEditor(page, '/en/blocks/rotate/', 'light');
  await runCode(page, RIGHT);
  await page.goto('/en/play/blocks/');
  await expect(gamePanel(page)).toHaveAttribute('data-mode', 'waiting');
  await expect(page.getByRole('switch')).toBeDisabled();

  await openWithEditor(page, '/en/blocks/long-bar/', 'light');
  expect(await runCode(page, RIGHT.replace('{\n', '{\n  console.log("mine");\n'))).toBe('passed');
  await page.goto('/en/play/blocks/');
  await expect(rule(page, 'rotate')).toHaveAttribute('data-owner', 'passed');
  await expect(page.getByRole('switch')).toContainText('1 of 9');
  await expect(page.getByRole('switch')).not.toBeChecked();
  await page.getByRole('switch').click();
  await expect(stage(page)).toBeFocused();
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowUp');
  await expect(page.locator('[data-console] samp')).toHaveText('mine');
});

test('a rule is changed freely, and the game saved as one file', async ({
  page,
  browser,
}, info) => {
  await page.goto('/en/play/blocks/?editor=light');
  await expect(gamePanel(page)).toHaveAttribute('data-mode', 'waiting');
  await rule(page, 'score').click();
  await pasteCode(page, 'function score( {');
  await page.locator('[data-action="run"]').click();
  await expect(page.locator('[data-problem]')).toContainText('Line 1');
  await pasteCode(page, GENEROUS);
  await page.locator('[data-action="run"]').click();
  await expect(page.getByRole('switch')).toBeChecked();
  await dropOnePiece(page);
  await expect(page.locator('.game-counters')).toContainText('Score1000');

  await page.reload();
  await expect(rule(page, 'score')).toHaveAttribute('data-owner', 'changed');
  await expect(page.locator('.game-counters')).toContainText('Best0');
  const saving = page.waitForEvent('download');
  await page.locator('[data-action="save-game"]').click();
  const file = info.outputPath('我的 游戏.html');
  await (await saving).saveAs(file);

  const offline = await browser.newPage({
    offline: true,
    hasTouch: true,
    viewport: { width: 390, height: 800 },
  });
  await offline.goto(pathToFileURL(file).href);
  await expect(offline.locator('pre')).toHaveText(GENEROUS);
  await expect(offline).toHaveTitle('My Falling Blocks');
  await dropOnePiece(offline);
  await expect(offline.locator('.game-counters')).toContainText('Score1000');
  const before = await description(offline);
  await offline.locator('.game-pad button', { hasText: '⇊' }).tap();
  await expect(offline.locator('.game-counters')).toContainText('Score2000');
  expect(await description(offline)).not.toBe(before);
  expect(readFileSync(file, 'utf8')).toMatch(/^preact \d[^]*?Permission is hereby granted/m);
  await offline.close();
});

test('a changed shuffle deals at once, and another tab follows the change', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  for (const tab of [other, page]) {
    await tab.goto('/en/play/puzzle/?editor=light');
    await expect(gamePanel(tab)).toHaveAttribute('data-mode', 'waiting');
    await rule(tab, 'shuffle').click();
  }
  const code = 'const shuffle = () => [1, 2, 3, 4, 5, 6, 0, 7, 8];';
  await pasteCode(page, code);
  await expect(other.locator('textarea[data-editor]')).toHaveValue(code);
  await page.bringToFront();
  await page.locator('[data-action="run"]').click();
  await expect(stage(page)).toBeFocused();
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await expect(gamePanel(page)).toHaveAttribute('data-phase', 'won');
});

async function runScore(page: Page, body: string) {
  await page.goto('/en/play/blocks/?editor=light');
  await expect(gamePanel(page)).toHaveAttribute('data-mode', 'waiting');
  await rule(page, 'score').click();
  await pasteCode(page, `function score(cleared) {\n  ${body}\n}`);
  await page.locator('[data-action="run"]').click();
  await expect(page.getByRole('switch')).toBeChecked();
}

async function openSaved(page: Page) {
  const file = test.info().outputPath('game.html');
  writeFileSync(file, await savedBy(page.locator('[data-action="save-game"]')));
  await page.goto(pathToFileURL(file).href);
}

test('a rule that throws is explained, on the play page and in its saved file', async ({
  page,
}) => {
  await runScore(page, 'return claered;');
  for (const next of [openSaved, undefined]) {
    await dropOnePiece(page);
    await expect(page.locator('[data-problem="misspelt-name"]')).toContainText('score · Line 2');
    await next?.(page);
  }
});

test(
  'a stuck rule gives way to the finished one, but a saved file keeps it',
  { tag: '@slow' },
  async ({ page }) => {
    await runScore(page, `return /^(a+)+\\1$/.test('a'.repeat(60) + '!') ? 1 : 0;`);
    await dropOnePiece(page);
    await expect(page.locator('[data-problem="stuck"]')).toBeVisible();
    await expect(page.getByRole('switch')).not.toBeChecked();
    await expect(gamePanel(page)).toHaveAttribute('data-mode', 'waiting');

    await openSaved(page);
    for (let round = 0; round < 2; round++) {
      await dropOnePiece(page);
      await expect(page.locator('[data-problem="stuck"]')).toBeVisible();
      await page.locator('[data-action="restart"]').click();
      await expect(gamePanel(page)).toHaveAttribute('data-mode', 'waiting');
      await expect(page.locator('[data-problem]')).toHaveCount(0);
    }
  },
);
