import { expect, test, type Page } from '@playwright/test';
import { axeFindings } from '../support/axe.ts';
import { openWithEditor, pasteCode } from '../support/editor.ts';
import { plainOrigin } from '../support/origins.ts';
import {
  downloadFrom,
  fileOf,
  LESSON,
  lightEditor,
  MIRROR,
  pasteInto,
  RIGHT,
  runCode,
  storedLesson,
  workText,
} from '../support/work.ts';

test.use({ baseURL: plainOrigin() });

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const outcome = (page: Page) => page.locator('[data-loading]');
const rotateMark = (page: Page) => page.locator('[data-lesson="blocks/rotate"] [data-mark]');
const load = (page: Page, content: string | Buffer): Promise<void> =>
  page.locator('input[type="file"]').setInputFiles(fileOf('work.json', content));

test('one pupil saves, the PC is cleared, and next week the file restores everything', async ({
  page,
  context,
}) => {
  const lesson = await context.newPage();
  await openWithEditor(lesson, LESSON, 'light');
  const starter = await lightEditor(lesson).inputValue();
  await runCode(lesson, RIGHT);

  await page.goto('/en/my-work/');
  await expect(rotateMark(page)).toHaveAttribute('data-mark', 'passed');
  await button(page, 'Save my work').click();
  await expect(page.getByText('Type your name first')).toBeVisible();
  await page.getByLabel('Your name').pressSequentially('示例 A/B');
  const handedIn = await downloadFrom(button(page, 'Save my work'));
  expect(handedIn.name).toMatch(/^示例 A_B-tiny-game-lab-\d{4}-\d\d-\d\d\.json$/);

  await button(page, 'Next pupil').click();
  const offered = await downloadFrom(button(page, 'Save it first'));
  expect(JSON.parse(offered.text).lessons).toEqual(JSON.parse(handedIn.text).lessons);
  await button(page, 'Clear this PC').click();
  await expect(page.getByLabel('Your name')).toHaveValue('');
  await expect(rotateMark(page)).toHaveAttribute('data-mark', 'untouched');
  await expect(lesson.locator('[data-lab]')).toHaveAttribute('data-runs', '0');
  await expect(lightEditor(lesson)).toHaveValue(starter);
  await expect(lesson.locator('.dots [aria-current]')).toHaveAttribute(
    'data-progress',
    'untouched',
  );
  expect(
    await page.evaluate(() => Object.keys(localStorage).filter((key) => !key.includes('setting'))),
  ).toEqual([]);

  await load(page, Buffer.from(`\uFEFF${handedIn.text.replaceAll('\n', '\r\n')}`, 'utf16le'));
  await expect(page.getByLabel('Your name')).toHaveValue('示例 A/B');
  await expect(rotateMark(page)).toHaveAttribute('data-mark', 'passed');
  await expect(lightEditor(lesson)).toHaveValue(RIGHT);
});

test('work is copied as text on plain http, and loads from that text', async ({ page }) => {
  await page.goto('/en/my-work/');
  await load(page, workText('Pupil 1', { 'blocks/rotate': { draft: MIRROR } }));
  await expect(outcome(page)).toContainText('1 lesson');
  await button(page, 'Copy as text').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  await button(page, 'Next pupil').click();
  await button(page, 'Clear this PC').click();
  await expect(page.getByLabel('Your work as text')).toBeHidden();

  await page.getByText('Paste text instead').click();
  await pasteInto(page.getByLabel('The text from'));
  await button(page, 'Load this text').click();
  expect(await storedLesson(page)).toMatchObject({ draft: MIRROR });
});

test('a file from a PC whose clock runs ahead replaces nothing until the reader chooses', async ({
  page,
}) => {
  await openWithEditor(page, LESSON, 'light');
  await pasteCode(page, '// today');
  await page.goto('/en/my-work/');
  await load(
    page,
    workText('Pupil 1', { 'blocks/rotate': { draft: '// last week', editedAt: 4e12 } }),
  );
  await expect(outcome(page)).toContainText('already holds someone’s work');
  expect(await storedLesson(page)).toMatchObject({ spares: [] });
  await button(page, 'Both are mine: load it').click();
  await expect(page.locator('.difference pre')).toHaveText(['// today', '// last week']);
  expect(await storedLesson(page)).toMatchObject({
    draft: '// today',
    spares: [{ code: '// last week' }],
  });
  expect(await axeFindings(page)).toEqual([]);
  await button(page, 'Use this one').click();
  expect(await storedLesson(page)).toMatchObject({
    draft: '// last week',
    spares: [{ code: '// today' }],
  });
});

test('another pupil’s file waits, and a bad one names the cause', async ({ page }) => {
  await page.goto('/zh/my-work/');
  await load(page, workText('学生 1', { 'blocks/rotate': { draft: MIRROR } }));
  await expect(outcome(page)).toContainText('已载入 1 课');
  const before = await storedLesson(page);
  const other = workText('学生 2', { 'blocks/rotate': { passedCode: RIGHT } });
  for (const [content, message] of [
    [other, '这个文件是学生 2的'],
    [other.slice(0, 100), '损坏'],
    ['{}', '这不是'],
    [other.padEnd(5 * 1024 * 1024 + 1), '5 MB'],
  ]) {
    await load(page, content);
    await expect(outcome(page)).toContainText(message);
  }
  expect(await storedLesson(page)).toEqual(before);
});

test('unnamed work is named before it is saved, and a typed name gives way only by choice', async ({
  page,
}) => {
  await page.goto('/en/my-work/');
  await load(page, workText('', { 'blocks/rotate': { draft: MIRROR, puzzleCode: RIGHT } }));
  await expect(page.locator('[data-lesson="blocks/rotate"]')).toContainText('Passed with help');
  await button(page, 'Next pupil').click();
  await button(page, 'Save it first').click();
  await expect(page.getByRole('dialog')).toContainText('Type your name first');
  await page.keyboard.type('Pupil 1');
  expect(JSON.parse((await downloadFrom(button(page, 'Save it first'))).text).name).toBe('Pupil 1');
  await button(page, 'Clear this PC').click();

  await page.getByLabel('Your name').fill('Pupil 2');
  await load(page, Buffer.from(workText('Renée Müller', {}), 'latin1'));
  await expect(outcome(page)).toContainText('do not read as UTF-8');
  await button(page, 'On Western Windows').click();
  await expect(outcome(page)).toContainText('Renée Müller’s, but the name typed here is Pupil 2');
  await expect(page.getByLabel('Your name')).toHaveValue('Pupil 2');
  await button(page, 'Load it as Renée Müller').click();
  await expect(page.getByLabel('Your name')).toHaveValue('Renée Müller');
});
