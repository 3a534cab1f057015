import { expect, test, type Page } from '@playwright/test';

interface Hands {
  begin(): Promise<void>;
  left(): Promise<void>;
  drop(): Promise<void>;
}

/** Moves a piece, piles pieces up until the game is lost, and starts another. */
async function playToTheEnd(page: Page, hands: Hands): Promise<void> {
  const canvas = page.locator('.game canvas');
  const says = (words: RegExp) => expect(canvas).toHaveAttribute('aria-label', words);
  await page.goto('/en/play/blocks/');
  await expect(page.locator('.game-badge')).not.toHaveAttribute('data-mode', 'loading');

  await hands.begin();
  await says(/column 4\. The pile is 0 high/);
  await hands.left();
  await says(/column 3\./);
  await expect(async () => {
    await hands.drop();
    expect(await canvas.getAttribute('aria-label')).toMatch(/^Game over/);
  }).toPass({ intervals: [50] });

  await hands.begin();
  await says(/The pile is 0 high/);
}

test('Falling Blocks is played to its end by keyboard', async ({ page }) => {
  const press = (key: string) => () => page.locator('.game-stage').press(key);
  await playToTheEnd(page, {
    begin: press('Enter'),
    left: press('ArrowLeft'),
    drop: press('Space'),
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('Falling Blocks is played to its end by touch', async ({ page }) => {
    const tap = (name: string) => () => page.getByRole('button', { name, exact: true }).tap();
    const begin = () => page.locator('.game canvas').tap();
    await playToTheEnd(page, { begin, left: tap('Move left'), drop: tap('Drop') });
  });
});
