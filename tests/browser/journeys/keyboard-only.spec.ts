import { expect, type Locator } from '@playwright/test';
import { axeFindings } from '../support/axe.ts';
import { editorInput, openWithEditor } from '../support/editor.ts';
import { description, stage } from '../support/game.ts';
import { join, test } from '../support/live-class.ts';
import { action, expectSaid, openStudio, storedGames } from '../support/studio.ts';
import { LESSON, lightEditor, MIRROR, runCode } from '../support/work.ts';

async function tabTo(target: Locator, key = 'Tab') {
  for (let presses = 0; presses < 150; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await target.page().keyboard.press(key);
  }
  throw new Error(`${key} never reached ${target}`);
}

async function press(target: Locator, towards = 'Tab') {
  await tabTo(target, towards);
  await target.page().keyboard.press('Enter');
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

test('a warm-up and a listing are done by keyboard alone', { tag: '@slow' }, async ({ page }) => {
  await openWithEditor(page, LESSON, 'light');
  const listing = page.locator('tgl-example').first();
  await press(listing.getByRole('button').first());
  await expect(action(listing, 'run-example')).toBeFocused();
  await tabTo(listing.locator('textarea'), 'Shift+Tab');
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText('console.log(6 * 7);');
  await page.keyboard.press('Control+Enter');
  await expect(listing).toContainText('42');
  await page.keyboard.press('Escape');

  const tab = page.locator('[data-exercise]').first();
  await press(tab);
  await expect(page).toHaveURL(/exercise=/);
  await tabTo(page.locator('[data-lab] textarea[data-editor]'));
  await page.keyboard.press('Control+Enter');
  await expect(page.locator('[data-lab] [data-result]')).toContainText('Not yet');
});

test(
  'a game is written, rewound and shared by keyboard alone',
  { tag: '@slow' },
  async ({ page }) => {
    const { keyboard } = page;
    await openStudio(page);
    await press(action(page, 'games'));
    await press(page.locator('[data-start="empty"]'));
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await tabTo(lightEditor(page));
    await keyboard.insertText(
      'let n = 0; function onKey() { n++; } function draw() { text(n, 0, 0); }',
    );
    await keyboard.press('Escape');
    await press(action(page, 'run'));
    await expect(stage(page)).toBeFocused();
    await keyboard.press('a');
    await expectSaid(page, '1');

    await keyboard.press('Escape');
    await tabTo(page.locator('[data-timeline]'));
    await keyboard.press('Home');
    await expectSaid(page, '0');
    await press(action(page, 'share'), 'Shift+Tab');
    await tabTo(page.getByLabel('Link', { exact: true }));
    await keyboard.press('Escape');
    await expect(action(page, 'share')).toBeFocused();
    expect(await storedGames(page)).toHaveLength(1);
  },
);

test('the class page is used by keyboard alone', { tag: '@slow' }, async ({ room }) => {
  const teacher = await room.teacherPc();
  const { keyboard } = teacher;
  await press(teacher.locator('[data-view="list"]'));
  await tabTo(teacher.locator('[name="list"]'));
  await keyboard.type('A\nB');
  await press(action(teacher, 'add-list'));
  await expect(teacher.locator('.class-list tbody th')).toHaveText(['A', 'B']);

  const pupil = await join(await room.wipedPc(), 'A');
  await openWithEditor(pupil, LESSON, 'light');
  await runCode(pupil, MIRROR);
  await press(teacher.locator('[data-view="progress"]'), 'Shift+Tab');
  const answer = teacher.locator('[data-progress="tried"]').getByRole('button');
  await press(answer);
  await expect(teacher.getByRole('dialog')).toContainText(/mirror/i);
  await keyboard.press('Escape');
  await expect(answer).toBeFocused();
  await press(teacher.locator('[data-view="marks"]'), 'Shift+Tab');
  const saved = teacher.waitForEvent('download');
  await press(teacher.locator('[data-action^="export"]').first());
  expect((await saved).suggestedFilename()).toMatch(/\.(xlsx|csv)$/);
});
