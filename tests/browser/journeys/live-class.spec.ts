import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { readSheet } from 'read-excel-file/node';
import { axeFindings } from '../support/axe.ts';
import { openWithEditor, pasteCode } from '../support/editor.ts';
import { askToJoin, expectSync, join, test } from '../support/live-class.ts';
import { openSlides } from '../support/slides.ts';
import { action, storedGames } from '../support/studio.ts';
import { LESSON, lightEditor, MIRROR, RIGHT, runCode, storedLesson } from '../support/work.ts';

const cell = (teacher: Page, name: string) =>
  teacher.locator('tbody tr', { hasText: name }).locator('[data-lesson="blocks/rotate"]');
const now = (teacher: Page, panel: string) => teacher.locator(`[data-now="${panel}"]`);
const show = (teacher: Page, view: string) => teacher.locator(`[data-view="${view}"]`).click();

test('the teacher sees who is stuck, the power is cut, and a wiped PC carries on', async ({
  room,
}) => {
  const teacher = await room.teacherPc();
  await show(teacher, 'list');
  await teacher.locator('[name="list"]').fill('Class 7 list\n\nName\tNo\nA\t01\nA\t02\n<b>B\t03');
  await action(teacher, 'add-list').click();
  await expect(teacher.locator('.class-list tbody th')).toHaveText(['01 A', '02 A', '03 <b>B']);
  expect(await axeFindings(teacher)).toEqual([]);
  await show(teacher, 'progress');

  const pupil = await join(await room.wipedPc(), '02 A');
  await openWithEditor(pupil, LESSON, 'light');
  for (const n of [1, 2, 3]) await runCode(pupil, `${MIRROR}// ${n}`);
  await action(pupil, 'need-help').click();
  await expect(now(teacher, 'stuck')).toContainText('02 A 3 failed runs');
  await expect(now(teacher, 'help')).toContainText('02 A');
  await expect(now(teacher, 'mistakes')).toContainText(/mirror/i);
  await expect(now(teacher, 'missing').locator('li')).toHaveText(['01 A', '03 <b>B']);
  expect(await axeFindings(teacher)).toEqual([]);
  await now(teacher, 'stuck').getByRole('button').click();
  await expect(teacher.getByRole('dialog').locator('canvas')).toBeVisible();

  await room.cutPower();
  expect(await runCode(pupil, RIGHT)).toBe('passed');
  await expectSync(pupil, 'offline');
  await room.restorePower();
  await expectSync(pupil, 'saved');
  await expect(cell(teacher, '02 A')).toHaveAttribute('data-progress', 'passed');
  await teacher.reload();
  await expect(cell(teacher, '02 A')).toHaveAttribute('data-progress', 'passed');
  await expect(cell(teacher, '01 A')).toHaveAttribute('data-progress', 'untouched');

  const next = await room.wipedPc();
  await askToJoin(next, '02 A', '9999');
  await expect(next.locator('main').getByRole('alert')).toContainText('not the PIN');
  expect(await axeFindings(next)).toEqual([]);
  await show(teacher, 'list');
  await action(teacher, 'reset-pin').click();
  await expect(pupil.getByRole('link', { name: 'Join again' })).toBeVisible();
  await join(next, '02 A', '9999');
  await next.getByRole('link', { name: 'Carry on' }).click();
  await expect(next).toHaveURL(LESSON);
  expect(await storedLesson(next)).toMatchObject({ draft: RIGHT, passedCode: RIGHT });
});

test('nobody takes in the last pupil’s work unasked', { tag: '@firefox' }, async ({ room }) => {
  const pc = await room.wipedPc();
  await openWithEditor(pc, LESSON, 'light');
  await pasteCode(pc, '// from before');
  await askToJoin(pc, 'A');
  await action(pc.getByRole('dialog'), 'mine').click();
  await expectSync(pc, 'saved');

  await pc.goto('/en/my-work/');
  await expectSync(pc, 'saved');
  await pc.getByRole('button', { name: 'Next pupil' }).click();
  await expect(pc.getByRole('dialog')).toContainText('has all your work');
  await action(pc.getByRole('dialog'), 'clear').click();
  await expect(pc.locator('.live-bar')).toContainText('You have not joined');

  await openWithEditor(pc, LESSON, 'light');
  await pasteCode(pc, '// someone else’s');
  await askToJoin(pc, 'B');
  await action(pc.getByRole('dialog'), 'clear').click();
  await expectSync(pc, 'saved');
  expect(await storedLesson(pc)).toBeNull();
  await join(pc, 'A');
  await expect.poll(() => storedLesson(pc)).toMatchObject({ draft: '// from before' });
});

test('from the slides: a call, a vote, closed answers and a starter', async ({ room }) => {
  const teacher = await room.teacherPc();
  const pupil = await join(await room.wipedPc(), 'A');
  await openWithEditor(pupil, '/en/blocks/pieces/', 'light');
  await openSlides(teacher, LESSON, 'predict');
  await lightEditor(pupil).fill('// typing');
  const tools = teacher.locator('.live-slide-tools');
  await action(tools, 'call').click();
  await expect(pupil).toHaveURL(/rotate/);
  expect(await pupil.evaluate(() => localStorage['tgl:lesson:blocks/pieces'])).toContain(
    '// typing',
  );

  await action(tools, 'vote').click();
  await pupil.locator('[data-voting] [data-choice]').nth(1).click();
  await expect(action(tools, 'vote')).toContainText('1 voted');
  await expect(teacher.locator('[data-votes]')).toHaveCount(0);
  await action(tools, 'vote').click();
  await expect(teacher.locator('[data-choice]').nth(1)).toHaveAttribute('data-votes', '1');

  await expect(pupil.locator('.hint-buttons:visible').first()).toBeVisible();
  await action(tools, 'class').click();
  await action(tools, 'close-answers').click();
  await expect(pupil.locator('.hint-buttons:visible')).toHaveCount(0);
  await action(tools, 'starter').click();
  await tools.locator('[name="game"]').selectOption({ index: 1 });
  await tools.locator('[name="note"]').fill('Make it <b>faster');
  await teacher.keyboard.press('Enter');
  await expect(action(pupil, 'task')).toContainText('Make it <b>faster');
  await action(pupil, 'task').click();
  await pupil.getByRole('button', { name: 'Open it in the studio' }).click();
  await expect(pupil).toHaveURL(/studio/);
  expect(await storedGames(pupil)).toHaveLength(1);

  await teacher.goto('/en/class/');
  await show(teacher, 'games');
  await teacher.locator('.class-gallery button').click();
  await expect(teacher.getByRole('dialog').locator('canvas')).toBeVisible();
  await teacher.getByLabel('Mark', { exact: true }).fill('8');
  await teacher.locator('[name="comment"]').fill('Good <i>pace');
  await teacher.keyboard.press('Escape');
  await action(pupil, 'reviews').click();
  await expect(pupil.getByRole('dialog')).toContainText(/Mark: 8\s*Good <i>pace/);
});

test('marks tell a pass alone from one after the printed answers', async ({ room }) => {
  const teacher = await room.teacherPc();
  for (const name of ['=Alone', 'Printer']) {
    const pupil = await join(await room.wipedPc(), name);
    await openWithEditor(pupil, LESSON, 'light');
    if (name === 'Printer') await action(pupil, 'print-answers').dispatchEvent('click');
    expect(await runCode(pupil, RIGHT)).toBe('passed');
  }
  await show(teacher, 'marks');
  await teacher.locator('[data-course="blocks"] summary').click();
  await teacher.locator('[data-course="blocks"]').getByLabel('All but').check();
  await expect(teacher.locator('[data-points]')).toHaveText(['4', '1']);
  expect(await axeFindings(teacher)).toEqual([]);
  const [download] = await Promise.all([
    teacher.waitForEvent('download'),
    action(teacher, 'export-xlsx').click(),
  ]);
  const rows = await readSheet(await readFile(await download.path()));
  expect(rows[1]).toEqual(expect.arrayContaining(['=Alone', 4]));

  await teacher.getByRole('button', { name: 'New class' }).click();
  await teacher.keyboard.type('Other\n');
  await expect(teacher.locator('.class-list h2')).toHaveText('Other');
  await expect(teacher.locator('.class-list tbody tr')).toHaveCount(0);
  await teacher.getByLabel('In the room').selectOption({ label: 'My class' });
  await show(teacher, 'marks');
  await expect(teacher.locator('[data-points]')).toHaveText(['4', '1']);
});
