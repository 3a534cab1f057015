import { expect, test } from '@playwright/test';
import { openWithEditor, pasteCode } from '../support/editor.ts';
import { bluePiece, gamePanel, stage } from '../support/game.ts';
import { fileOf, LESSON, RIGHT, runCode, workText } from '../support/work.ts';

test.use({
  launchOptions: async ({ launchOptions }, use) =>
    use({
      ...launchOptions,
      args: [...(launchOptions.args ?? []), '--js-flags=--max-old-space-size=256'],
    }),
});

const HOARD = 'const a = []; for (let i = 0; i < 1e5; i++) a.push(new Array(1e5).fill(0));';
const HOARDING = RIGHT.replace('return', `${HOARD}\n  return`);
const TURNED = '111/100';

test.describe('after code has run out of memory', { tag: '@slow' }, () => {
  test('the lab says no more than it knows, and goes on, twice', async ({ page }) => {
    await openWithEditor(page, LESSON, 'light');
    for (let round = 0; round < 2; round++) {
      expect(await runCode(page, HOARDING)).toBe('failed');
      await expect(page.locator('[data-problem]')).toHaveAttribute('data-problem', 'no-answer');
      if (round === 0) {
        await stage(page).focus();
        await page.keyboard.press('ArrowUp');
        await expect.poll(() => bluePiece(page)).toBe(TURNED);
      }
      expect(await runCode(page, RIGHT)).toBe('passed');
      await expect(page.locator('[data-result]')).not.toContainText('did not load');
    }
  });

  test('the play page goes on with the finished rules', async ({ page }) => {
    await page.goto('/en/play/blocks/?editor=light');
    await expect(gamePanel(page)).toHaveAttribute('data-mode', 'waiting');
    await page.locator('[data-rule="score"]').click();
    async function playWith(body: string) {
      await pasteCode(page, `function score(cleared: number): number {\n  ${body}\n}`);
      await page.locator('[data-action="run"]').click();
      await expect(stage(page)).toBeFocused();
      for (const key of ['Enter', 'Space']) await page.keyboard.press(key);
    }
    await playWith(`${HOARD} return 1;`);
    await expect(page.locator('[data-problem]')).toHaveAttribute('data-problem', 'no-answer');
    await playWith('return 1000;');
    await expect(page.locator('.game-counters')).toContainText(/Score\s*\d0\d\d/);
  });

  test('the class table blames that pupil alone', async ({ page }) => {
    const drafts = [HOARDING, ...[1, 2, 3].map((n) => `${RIGHT}// ${n}`)];
    const files = drafts.map((draft, n) =>
      fileOf(`${n}.json`, workText(`Pupil ${n}`, { 'blocks/rotate': { draft } })),
    );
    await page.goto('/en/class/');
    await page.locator('input[type="file"]').setInputFiles(files);
    await expect(page.locator('[data-finished]')).toBeVisible({ timeout: 100_000 });
    const marks = await page
      .locator('tbody [data-lesson="blocks/rotate"]')
      .evaluateAll((cells) => cells.map((cell) => cell.dataset.progress));
    expect(marks).toEqual(['tried', 'passed', 'passed', 'passed']);
  });
});
