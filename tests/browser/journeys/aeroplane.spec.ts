import { expect, test, type Locator, type Page } from '@playwright/test';
import { chartFor } from '#games/aeroplane/coordinates/chart.ts';
import { BOARD_SIDE } from '#games/aeroplane/coordinates/screen.ts';
import { game } from '#games/aeroplane/game.ts';
import { throwDie } from '#games/aeroplane/state.ts';
import { seededRandom } from '#games/engine/random.ts';
import { downloadFrom } from '../support/work.ts';

const message = (page: Page): Locator => page.locator('.game-message');

/** Saves a game that Red wins with its next two rolls, a 6 and a 2, and opens it. */
async function openNearTheEnd(page: Page, language: string): Promise<void> {
  const state = game.start(seededRandom(1), game.rules);
  state.match.players[0].planes = [53, 49, 55, 55];
  state.match.players[0].pips = 180;
  state.match.rolls = 200;
  while (throwDie(state.seed).roll !== 6 || throwDie(throwDie(state.seed).seed).roll !== 2) {
    state.seed++;
  }
  await page.addInitScript(
    (entry) => {
      // The sandboxed frame runs this too, and has no storage.
      if (window === top) localStorage['tgl:memory:aeroplane'] ??= entry;
    },
    JSON.stringify({ version: 1, text: game.remember!(state) }),
  );
  await page.goto(`/${language}/play/aeroplane/`);
}

test('is played to its end by keyboard, across a reload', async ({ page }) => {
  async function press(key: string, thenSee: string): Promise<void> {
    await page.locator('.game-stage').press(key);
    await expect(message(page)).toContainText(thenSee);
  }
  await openNearTheEnd(page, 'en');
  await expect(message(page)).toContainText('Your game is saved');
  await press('Enter', 'Red to roll');
  await press('Space', 'pick a plane');
  await press('2', 'Red rolls again');
  await page.reload();
  await expect(message(page)).toContainText('Your game is saved');
  await press('Enter', 'Red rolls again');
  await press('Space', 'Red wins!');
  await expect(page.locator('.game-log li')).toHaveCount(2);
  await press('Enter', 'Space or a tap rolls the die');
});

test('explains its rules, and shows only the seats that it accepts', async ({ page }) => {
  await page.goto('/en/play/aeroplane/');
  await page.getByText('How to play').click();
  await expect(page.getByText('The finish needs the exact roll')).toBeVisible();
  await expect(page.locator('.game')).toHaveAttribute('data-mode', 'waiting');
  const seats = page.locator('.game-field select');
  for (const seat of [3, 2]) await seats.nth(seat).selectOption('empty');
  for (const seat of [1, 1, 0]) {
    await seats.nth(seat).selectOption('empty');
    await expect(message(page)).toContainText('at least two players');
    await expect(seats.nth(seat)).toHaveValue(seat ? 'computer' : 'person');
  }
});

test('a second tab follows the game, and lets it go', { tag: '@slow' }, async ({ page }) => {
  await openNearTheEnd(page, 'en');
  const other = await page.context().newPage();
  await other.goto('/en/play/aeroplane/');
  await expect(message(other)).toContainText('Your game is saved');
  await page.bringToFront();
  for (const key of ['Enter', 'Space']) await page.locator('.game-stage').press(key);
  await expect(message(page)).toContainText('pick a plane');
  await page.keyboard.press('2');
  await expect(message(page)).toContainText('Red rolls again');
  const described = (tab: Page) => tab.locator('.game canvas').getAttribute('aria-label');
  await expect.poll(() => described(other)).toBe(await described(page));

  await page.evaluate(() => localStorage.clear());
  await expect(message(other)).toContainText('Choose who plays');
});

test.describe('on a phone', { tag: '@slow' }, () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

  test('is played to its end by touch, in Chinese', async ({ page }) => {
    const canvas = page.locator('.game-stage canvas');
    const plane = chartFor(null, game.rules).locate({ player: 0, plane: 1, position: 49 });
    await openNearTheEnd(page, 'zh');
    await expect(message(page)).toContainText('已保存');
    const scale = (await canvas.boundingBox())!.width / BOARD_SIDE;
    for (const thenSee of ['轮到红方', '请选一架飞机', '再掷一次', '红方获胜']) {
      await canvas.tap({ position: { x: plane.x * scale, y: plane.y * scale } });
      await expect(message(page)).toContainText(thenSee);
      await expect(page.locator('.game-badge .by-touch')).toHaveText(
        thenSee === '红方获胜' ? '游戏结束' : '游戏进行中',
      );
    }
    await expect(page.locator('.game-log li').first()).toHaveText('● 红方掷出 2：1 号机走到终点。');
  });
});

test('RingXY.txt is downloaded, edited and loaded back', async ({ page }) => {
  const save = page.getByRole('button', { name: 'RingXY.txt' });
  const load = (buffer: Buffer): Promise<void> =>
    page
      .locator('.game-file input')
      .setInputFiles({ name: 'RingXY.txt', mimeType: 'text/plain', buffer });
  await page.goto('/en/play/aeroplane/');
  await expect(page.locator('.game-badge')).toHaveAttribute('data-mode', 'waiting');
  const edited = (await downloadFrom(save)).text.replace('1.5', '3.25');

  const gbkTitle = Buffer.from([0xd7, 0xf8, 0xb1, 0xea, 0x0d, 0x0a]);
  await load(Buffer.concat([gbkTitle, Buffer.from(edited)]));
  await expect(message(page)).toContainText('The board now follows');

  // A full-width comma, in GBK.
  await load(Buffer.from(edited.replace(/(.+)\r?\n(.+\r?\n)/g, '$1\xa3\xac$2'), 'latin1'));
  await expect(message(page)).toContainText('Line 1');
  await page.getByRole('button', { name: 'On Chinese Windows' }).click();
  await expect(message(page)).toContainText('The board now follows');
  await expect(page.locator('.game-file .notice')).toHaveCount(0);

  await load(Buffer.from(`\ufeff${edited.replace('2.5', '2,5')}`, 'utf16le'));
  await expect(message(page)).toContainText('Line 3 (“2,5”) has a comma');

  await load(Buffer.alloc(1024 * 1024 + 1, '1\n'));
  await expect(page.locator('.game-file')).toContainText('too large');
  expect((await downloadFrom(save)).text).toBe(edited);
});
