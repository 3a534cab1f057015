import { expect, test, type Locator } from '@playwright/test';
import { openWithEditor } from '../support/editor.ts';
import { gamePanel } from '../support/game.ts';
import { runCode } from '../support/work.ts';

const boxOf = async (part: Locator) => (await part.boundingBox())!;

test('at 1024×700 a verdict leaves room for the code, the game and its own pictures', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1024, height: 700 });
  await openWithEditor(page, '/en/puzzle/shuffle/', 'light');
  await runCode(page);
  const heatMap = page.locator('.panel svg').last();
  await expect(heatMap).toBeInViewport({ ratio: 0.99 });
  expect((await boxOf(heatMap)).width).toBeGreaterThan(120);
  expect((await boxOf(page.locator('.editor-view'))).height).toBeGreaterThan(8 * 21);
  expect((await boxOf(page.locator('.game canvas'))).height).toBeGreaterThan(150);

  await page.setViewportSize({ width: 1366, height: 768 });
  expect((await boxOf(heatMap)).width).toBeGreaterThan(160);
});

test('the stepper gives each object of a list a row', async ({ page }) => {
  await openWithEditor(page, '/en/aeroplane/new-game/', 'light');
  await page.locator('[data-action="step"]').click();
  await page.locator('.stepper input[type="range"]').fill('17');
  const objects = page.locator('.stepper-array').first().locator('td');
  await expect(objects).toHaveCount(4);
  const [room, last] = [await boxOf(page.locator('.stepper')), await boxOf(objects.last())];
  expect(last.x + last.width).toBeLessThanOrEqual(room.x + room.width);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  test('on its side, the game and its buttons are on screen together', async ({ page }) => {
    await page.setViewportSize({ width: 740, height: 340 });
    await page.goto('/en/play/blocks/');
    await expect(page.locator('.game canvas')).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.game-pad')).toBeInViewport({ ratio: 1 });
  });

  test('a first swipe starts the game, and scrolls nothing', async ({ page, context }) => {
    await page.goto('/en/play/snake/');
    await expect(gamePanel(page)).not.toHaveAttribute('data-mode', 'loading');
    const { x, y, height } = await boxOf(page.locator('.game canvas'));
    const session = await context.newCDPSession(page);
    for (const [step, type] of (['touchStart', 'touchMove', 'touchMove'] as const).entries()) {
      const touchPoints = [{ x: x + 100, y: y + height - 20 - 50 * step }];
      await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(gamePanel(page)).toHaveAttribute('data-mode', 'playing');
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});
