import { expect, test, type Page } from '@playwright/test';
import { axeFindings, WCAG } from '../support/axe.ts';
import { pasteCode } from '../support/editor.ts';
import {
  action,
  expectSaid,
  openStudio,
  startFrom,
  storedGames,
  STUDIO,
} from '../support/studio.ts';
import { downloadFrom, fileOf, lightEditor, runCode } from '../support/work.ts';

const COUNTS_PLAYS =
  "const n = load('n') ?? 0; save('n', n + 1); background('red'); text(n, 0, 0);";
const titles = async (page: Page) => (await storedGames(page)).map(({ title }) => title);
const name = (page: Page) => page.getByLabel('This game’s name');
const card = (page: Page, title: string) =>
  page.locator('.game-card').filter({ has: page.getByLabel(`Name of ${title}`, { exact: true }) });

test('games are made, renamed, copied, deleted and brought back', async ({ page }) => {
  await openStudio(page);
  await runCode(page);
  expect(await storedGames(page)).toEqual([]);
  await runCode(page, COUNTS_PLAYS);
  await name(page).fill('<b>Mine</b>');
  await startFrom(page, 'maze');
  await expect(page.locator('[data-lab]')).toHaveAttribute('data-status', 'ready');

  await action(page, 'games').click();
  await expect(card(page, '<b>Mine</b>').locator('img')).toBeVisible();
  await action(card(page, '<b>Mine</b>'), 'duplicate').click();
  for (const title of ['Maze', '<b>Mine</b>']) await action(card(page, title), 'delete').click();
  expect(await titles(page)).toEqual(['<b>Mine</b> copy']);
  expect(await axeFindings(page, { only: WCAG })).toEqual([]);
  for (let undo = 0; undo < 2; undo++) await action(page, 'undo-delete').click();
  await action(card(page, '<b>Mine</b>'), 'open').click();

  await page.reload();
  await expect(name(page)).toHaveValue('<b>Mine</b>');
  await runCode(page);
  await expectSaid(page, '1');
  await pasteCode(page, '// never run');
  await action(page, 'history').click();
  await page.getByRole('button', { name: 'Put it in the editor' }).click();
  await expect(lightEditor(page)).toHaveValue(COUNTS_PLAYS);
  await action(page, 'history').click();
  await expect(page.getByRole('dialog')).toContainText('// never run');
});

test('two tabs follow one game, and each keeps its own through a reload', async ({
  page,
  context,
}) => {
  await openStudio(page);
  await pasteCode(page, '// one');
  const other = await context.newPage();
  await openStudio(other);
  await pasteCode(other, '// two');
  await expect(lightEditor(page)).toHaveValue('// two');

  await startFrom(other, 'empty');
  await page.reload();
  await expect(lightEditor(page)).toHaveValue('// two');
  await action(other, 'games').click();
  await action(card(other, 'My first game'), 'delete').click();
  await expect(page.getByRole('alert')).toContainText('deleted in another tab');
  await pasteCode(page, '// three');
  expect(await titles(page)).toEqual(['My first game', 'New game']);
});

test('games travel in the work file, and Next pupil clears them', async ({ page, context }) => {
  await openStudio(page);
  await runCode(page, COUNTS_PLAYS);
  const work = await context.newPage();
  await work.goto('/en/my-work/');
  await work.getByLabel('Your name').fill('Pupil 1');
  const { text } = await downloadFrom(work.getByRole('button', { name: 'Save my work' }));
  await work.getByRole('button', { name: 'Next pupil' }).click();
  await action(work, 'clear').click();
  await expect(lightEditor(page)).toHaveValue(/Press Run/);
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(await storedGames(page)).toEqual([]);

  await work.locator('input[type="file"]').setInputFiles(fileOf('work.json', text));
  await expect(work.locator('[data-loading]')).toContainText('1 game');
  await work.getByRole('link', { name: 'My first game' }).click();
  await expect(lightEditor(work)).toHaveValue(COUNTS_PLAYS);
  await runCode(work);
  await expectSaid(work, '1');
});

test('a link opens a game that runs, and is kept, only when asked', async ({ page, browser }) => {
  await openStudio(page);
  await pasteCode(page, COUNTS_PLAYS);
  await name(page).fill('<i>Gift</i>');
  await action(page, 'share').click();
  const link = await page.getByLabel('Link', { exact: true }).inputValue();

  const friend = await browser.newPage();
  await friend.goto(new URL(STUDIO, link).href);
  await pasteCode(friend, '// my own');
  await friend.goto(link);
  await expect(friend.getByRole('heading', { name: '<i>Gift</i>' })).toBeVisible();
  await expect(friend.locator('[data-lab]')).toHaveAttribute('data-status', 'ready');
  await expect(lightEditor(friend)).toBeHidden();
  await expectSaid(friend, /empty/);
  await action(friend, 'start').click();
  await expectSaid(friend, '0');
  await action(friend, 'see-code').click();
  await expect(lightEditor(friend)).toHaveValue(COUNTS_PLAYS);
  expect(await storedGames(friend)).toMatchObject([{ draft: '// my own' }]);

  await action(friend, 'copy').click();
  await friend.reload();
  await expect(name(friend)).toHaveValue('<i>Gift</i>');
  expect(await storedGames(friend)).toMatchObject([
    { draft: COUNTS_PLAYS },
    { draft: '// my own' },
  ]);
  await friend.goto(link.slice(0, -9));
  await expect(friend.getByRole('alert')).toContainText('cut off');
  await friend.close();
});

test('the hundred and first game is refused', async ({ page }) => {
  await page.addInitScript(() => {
    for (let n = 0; n < 100; n++)
      localStorage.setItem(
        `tgl:game:g${n}`,
        JSON.stringify({ version: 1, title: `G${n}`, draft: '', history: [] }),
      );
  });
  await openStudio(page);
  await action(page, 'games').click();
  await page.locator('[data-start="empty"]').click();
  await expect(page.getByRole('dialog')).toContainText('100 games are the most');
  expect(await storedGames(page)).toHaveLength(100);
});
