import { expect, test, type Page } from '@playwright/test';
import type { Direction } from '#games/engine/types.ts';
import { searchWith } from '#content/lessons/puzzle/08-solver/estimates.ts';
import { ARROW_KEYS, PLACES, type Board } from '#games/puzzle/board.ts';
import { RULES } from '#games/puzzle/rulebook.ts';
import { routeOf } from '#games/puzzle/search.ts';

/** Opens the game and reads its deal, as a screen reader would. */
async function openPuzzle(page: Page): Promise<{ board: Board; route: Direction[] }> {
  await page.goto('/en/play/puzzle/');
  await expect(page.locator('.game')).toHaveAttribute('data-mode', 'waiting');
  const description = await page.locator('canvas').getAttribute('aria-label');
  const board = description!.replace('gap', '0').match(/\d/g)!.map(Number);
  return { board, route: routeOf(searchWith(RULES.distanceToGoal, board)) };
}

test('the puzzle is won by keyboard, and the best score outlasts a reload', async ({ page }) => {
  const { route } = await openPuzzle(page);
  await page.locator('.game-stage').focus();
  for (const direction of route) await page.keyboard.press(ARROW_KEYS[direction]);
  await expect(page.getByText(`Solved in ${route.length} moves.`)).toBeVisible();
  await page.reload();
  await expect(page.locator('main')).toContainText(new RegExp(`Best\\s*${route.length}`));
});

test('the computer solves the puzzle', { tag: '@slow' }, async ({ page }) => {
  const { route } = await openPuzzle(page);
  await page.getByRole('button', { name: 'Solve', exact: true }).click();
  await expect(page.getByText(`Found a solution of ${route.length} moves`)).toBeVisible();
  await expect(page.locator('.game')).toHaveAttribute('data-phase', 'won', { timeout: 30_000 });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('the puzzle is won by tapping', async ({ page }) => {
    const { board, route } = await openPuzzle(page);
    const canvas = page.locator('canvas');
    const { width, height } = (await canvas.boundingBox())!;
    const pitch = Math.min(width, height) * 0.3;
    let now = board;
    for (const direction of route) {
      now = RULES.slide(now, direction);
      const { row, col } = PLACES[now.indexOf(0)];
      const position = { x: width / 2 + (col - 1) * pitch, y: height / 2 + (row - 1) * pitch };
      await canvas.tap({ position });
    }
    await expect(page.getByText(`Solved in ${route.length} moves.`)).toBeVisible();
  });
});
