import { expect, test, type Page } from '@playwright/test';

async function openSlowly(page: Page): Promise<void> {
  await page.goto('/en/play/snake/');
  await expect(page.locator('.game-badge')).toHaveAttribute('data-mode', 'waiting');
  await page.locator('.game-timeline select').selectOption('0.25');
}

function expectSnake(page: Page, words: RegExp): Promise<void> {
  return expect(page.locator('.game canvas')).toHaveAttribute('aria-label', words);
}

/** Up, left and down lead a snake of five into its own side. The first two come in one beat. */
async function curlUp(page: Page, turns: (() => Promise<unknown>)[]): Promise<void> {
  const [up, left, down] = turns;
  await up();
  await left();
  await expect
    .poll(() => page.locator('.game canvas').getAttribute('aria-label'), { intervals: [40] })
    .toMatch(/going (up|left)/);
  await down();
  await expect(page.locator('.game-message')).toContainText('has crashed', { timeout: 15_000 });
}

test('Snake is played to its end by physical keys, whatever they type', async ({ page }) => {
  await openSlowly(page);
  const stage = page.locator('.game-stage');
  await stage.focus();
  const keys = [
    { code: 'KeyW', key: 'z' }, // AZERTY
    { code: 'KeyA', key: 'Process' }, // a Chinese input method
    { code: 'KeyS', key: 'S' }, // Caps Lock
  ];
  await curlUp(
    page,
    keys.map((key) => () => stage.dispatchEvent('keydown', key)),
  );
  await page.keyboard.press('Enter');
  await expectSnake(page, /row 8, column 13, going right/);
});

test.describe('on a phone', { tag: '@slow' }, () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('Snake is played to its end by the pad and a swipe', async ({ page }) => {
    await openSlowly(page);
    const canvas = page.locator('.game canvas');
    const session = await page.context().newCDPSession(page);
    const pad = (name: string) => () => page.getByRole('button', { name, exact: true }).tap();
    async function swipeDown(): Promise<void> {
      const { x, y } = (await canvas.boundingBox())!;
      const at = (down: number) => [{ x: x + 100, y: y + down }];
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(40) });
      await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(120) });
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }
    await curlUp(page, [pad('Up'), pad('Left'), swipeDown]);
    await canvas.tap();
    await expectSnake(page, /row 8, column 13, going right/);
  });
});
