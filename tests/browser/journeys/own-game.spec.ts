import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test, type Page } from '@playwright/test';
import { savedBy } from '../support/downloads.ts';
import { openWithEditor, pasteCode } from '../support/editor.ts';
import { description, gamePanel, stage } from '../support/game.ts';
import { fileOf, RIGHT, runCode, workText } from '../support/work.ts';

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
  await page.reload();
  await expect(page.getByRole('switch')).toBeChecked();
  await rule(page, 'score').click();
  await page.locator('[data-action="restart"]').click();
  await expect(stage(page)).toBeFocused();
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowUp');
  await expect(page.locator('[data-console] samp')).toHaveText('mine');
});

test(
  'a best outlasts a rewind and a second tab, but not the next pupil',
  { tag: '@slow' },
  async ({ page }) => {
    const counters = (tab: Page) => tab.locator('.game-counters');
    const stored = () => page.evaluate(() => localStorage.getItem('tgl:memory:blocks'));
    await page.goto('/en/my-work/');
    const work = workText('', { 'blocks/score': { passedCode: GENEROUS } });
    await page.locator('input[type="file"]').setInputFiles(fileOf('work.json', work));
    await expect(page.locator('[data-loading]')).toContainText('Loaded');
    const [one, other] = [await page.context().newPage(), await page.context().newPage()];
    for (const tab of [one, other]) await tab.goto('/en/play/blocks/');
    for (const tab of [one, other]) {
      await tab.getByRole('switch').click();
      await expect(tab.locator('[data-running]')).toHaveAttribute('data-running', 'mine');
    }
    await dropOnePiece(one);
    await expect(counters(one)).toContainText('Best1000');
    await one.keyboard.press('Space');
    await expect(counters(other)).toContainText('Best2000');

    await one.getByRole('slider').press('Home');
    await expect(counters(one)).toContainText('Score0');
    for (const tab of [one, other]) {
      await dropOnePiece(tab);
      await expect(counters(tab)).toContainText(/Score1000.*Best2000/);
    }
    expect(await stored()).toContain('2000');

    await page.getByRole('button', { name: 'Next pupil' }).click();
    await page.getByRole('button', { name: 'Clear this PC' }).click();
    for (const tab of [one, other]) await expect(counters(tab)).toContainText(/Score0.*Best0/);
    expect(await stored()).toBeNull();
  },
);

test('a game that did not download starts without a reload', { tag: '@slow' }, async ({ page }) => {
  await page.route('**/workers/**', (route) => route.abort());
  await page.goto('/en/play/blocks/');
  await expect(page.locator('[data-outcome]')).toContainText('did not load');
  await page.unrouteAll();
  await page.locator('[data-action="restart"]').click();
  await expect(gamePanel(page)).toHaveAttribute('data-mode', 'waiting');
  await expect(page.locator('[data-outcome]')).not.toContainText('did not load');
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

  await expect(page.locator('.game-counters')).toContainText('Best0');
  await expect(page.locator('[data-outcome]')).toContainText('no score or position is kept');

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
  await offline.reload();
  await expect(offline.locator('.game-counters')).toContainText('Best2000');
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
  'a fault stays on show through Save, can be stepped through, and says whose it is',
  { tag: '@slow' },
  async ({ page }) => {
    const problem = page.locator('[data-problem]');
    await runScore(page, 'const none = [][0];\n  return none.length;');
    await dropOnePiece(page);
    await expect(problem).toContainText('score · Line 2');
    await savedBy(page.locator('[data-action="save-game"]'));
    await expect(page.locator('[data-saved-fault]')).toContainText('score can stop the game');
    await expect(problem).toContainText('score · Line 2');
    await expect(page.locator('[data-running]')).toHaveCount(0);

    await page.locator('[data-action="step-failure"]').click();
    await expect(page.locator('.stepper')).toContainText('cleared');
    await pasteCode(page, GENEROUS);
    await expect(page.locator('.stepper, [data-saved-fault]')).toHaveCount(0);
    await expect(problem).toContainText('score, before your edit');
    await expect(page.locator('[data-running]')).toHaveAttribute('data-running', 'earlier');
    await page.locator('[data-action="run"]').click();
    await expect(page.locator('[data-running]')).toHaveAttribute('data-running', 'mine');
    await expect(problem).toHaveCount(0);

    await pasteCode(page, `${GENEROUS}\nthrow new Error('no');`);
    await page.locator('[data-action="run"]').click();
    await expect(problem).toHaveAttribute('data-problem', 'thrown');
    await expect(problem).not.toContainText(/step/i);
  },
);

for (const name of ['startup', 'hueOf']) {
  test(
    `a saved file whose ${name} throws at once says why, and can still be played`,
    { tag: '@slow' },
    async ({ page }) => {
      await page.goto('/en/play/snake/?editor=light');
      await expect(gamePanel(page)).toHaveAttribute('data-mode', 'waiting');
      await rule(page, name).click();
      await pasteCode(page, `function ${name}() {\n  throw new Error('no');\n}`);
      const file = test.info().outputPath('game.html');
      writeFileSync(file, await savedBy(page.locator('[data-action="save-game"]')));
      await expect(page.locator('[data-saved-fault]')).toContainText(name);

      await page.goto(pathToFileURL(file).href);
      await expect(page.locator('[data-problem]')).toContainText(`${name} · Line 2`);
      await stage(page).press('ArrowUp');
      await expect(page.locator('[data-problem]')).toContainText('save the game again');
      await page.locator('[data-action="switch-rules"]').click();
      await expect(page.locator('[data-outcome]')).toContainText('on the finished rules');
      await page.keyboard.press('ArrowUp');
      await expect.poll(() => description(page)).toContain('going up');
    },
  );
}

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
