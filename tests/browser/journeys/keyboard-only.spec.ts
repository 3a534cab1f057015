import { expect, test, type Locator } from '@playwright/test';
import { axeFindings } from '../support/axe.ts';
import { editorInput, openWithEditor } from '../support/editor.ts';
import { description, stage } from '../support/game.ts';

async function tabTo(target: Locator, key = 'Tab') {
  for (let presses = 0; presses < 150; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await target.page().keyboard.press(key);
  }
  throw new Error(`${key} never reached ${target}`);
}

test('a whole lesson is done by keyboard alone, and its verdicts are announced', async ({
  page,
}) => {
  const { keyboard } = page;
  const result = page.getByRole('status').and(page.locator('[data-result]'));
  await openWithEditor(page, '/en/puzzle/game-loop/', 'light');

  await tabTo(page.locator('[data-choice="right"]'));
  await keyboard.press('Enter');
  await expect(page.locator('.predict-reply')).toHaveText('Yes!');
  await tabTo(page.locator('#lab [data-action="hint"]'));
  await keyboard.press('Enter');
  await expect(page.locator('.hint:visible')).toHaveCount(1);

  await tabTo(editorInput(page));
  await keyboard.press('Control+Enter');
  await expect(result).toContainText('Not yet');
  expect(await axeFindings(page, { only: ['wcag2a', 'wcag2aa', 'wcag22aa'] })).toEqual([]);

  await keyboard.press('ControlOrMeta+a');
  await keyboard.insertText(`const directionForKey = (key) =>
    ({ ArrowUp: 'up', ArrowDown: 'down', ArrowLeft: 'left', ArrowRight: 'right' })[key] ?? null;`);
  await keyboard.press('Escape');
  await tabTo(page.locator('[data-action="run"]'));
  await keyboard.press('Enter');
  await expect(result).toContainText('It works!');
  await expect(stage(page)).toBeFocused();

  const before = await description(page);
  await keyboard.press('ArrowLeft');
  await keyboard.press('ArrowUp');
  await expect(page.locator('.game')).toHaveAttribute('data-phase', 'won');
  expect(await description(page)).not.toBe(before);

  await tabTo(editorInput(page));
  await keyboard.press('Escape');
  await tabTo(result.getByRole('link', { name: 'Next lesson' }));
  await keyboard.press('Enter');
  await expect(page).toHaveURL('/en/puzzle/board/');
});
