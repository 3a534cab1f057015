import { expect, test, type Page } from '@playwright/test';
import Papa from 'papaparse';
import { axeFindings } from '../support/axe.ts';
import { openWithEditor, pasteCode } from '../support/editor.ts';
import { plainOrigin } from '../support/origins.ts';
import {
  downloadFrom,
  ENDLESS,
  fileOf,
  LESSON,
  lightEditor,
  MIRROR,
  RIGHT,
  runCode,
  storedLesson,
  workText,
} from '../support/work.ts';

test.use({ baseURL: plainOrigin() });

const ID = 'blocks/rotate';
const handIn = (name: string, record: object) =>
  fileOf(`${name}.json`, workText(name, { [ID]: record }));
const cell = (page: Page, name: string) =>
  page
    .locator('tbody tr', { has: page.getByRole('rowheader', { name, exact: true }) })
    .locator(`[data-lesson="${ID}"]`);

async function give(page: Page, files: ReturnType<typeof fileOf>[]): Promise<void> {
  await page.goto('/en/class/');
  await page.locator('input[type="file"]').setInputFiles(files);
}

const finished = (page: Page): Promise<void> =>
  expect(page.locator('[data-finished]')).toBeVisible({ timeout: 100_000 });

test(
  'forty hand-ins are checked again, and the bad ones are named',
  { tag: '@slow' },
  async ({ page }) => {
    // Its name is 示例, and its comment is 把每一行都复制一份，结果写在副本里。
    const gbk = (hex: string) => Buffer.from(hex, 'hex').toString('latin1');
    const comment = gbk('b0d1c3bfd2bbd0d0b6bcb8b4d6c6d2bbb7dda3acbde1b9fbd0b4d4dab8b1b1bec0efa1a3');
    const record = { passedCode: `// ${comment}\n${RIGHT}` };
    const inGbk = Buffer.from(workText(gbk('cabec0fd'), { [ID]: record }), 'latin1');
    const marks = {
      示例: 'passed',
      '=1+1': 'passed-with-solution',
      '<b>x</b>': 'tried',
      Loop: 'tried',
      Claim: 'lapsed',
      Blank: 'untouched',
      Vandal: 'tried',
      'Went on': 'passed',
    };
    await give(page, [
      fileOf('broken.json', handIn('Broken', { draft: RIGHT }).buffer.subarray(0, 90)),
      handIn('Loop', { draft: ENDLESS }),
      handIn('Vandal', { draft: `Array.prototype.map = () => [];\n${RIGHT}` }),
      fileOf('notepad.txt', inGbk),
      handIn('=1+1', { passedCode: RIGHT, sawSolution: true }),
      handIn('<b>x</b>', { draft: `${MIRROR}// <img src=x>` }),
      handIn('Claim', { passedCode: MIRROR, passedUnaided: true }),
      handIn('Went on', { passedCode: RIGHT, draft: 'function (' }),
      fileOf('blank.json', workText('Blank', {})),
      ...Array.from({ length: 32 }, (_, n) =>
        handIn(`Pupil ${n}`, { draft: `${n < 3 ? MIRROR : RIGHT}// ${n}` }),
      ),
      handIn('Loop', { draft: ENDLESS }),
    ]);
    await expect(page.locator('[data-undecoded]')).toContainText('notepad.txt');
    await page.getByRole('button', { name: 'On Chinese Windows' }).click();
    await expect(page.locator('tbody tr')).toHaveCount(40, { timeout: 100_000 });
    await finished(page);

    for (const [name, mark] of Object.entries(marks))
      await expect(cell(page, name)).toHaveAttribute('data-progress', mark);
    await expect(page.locator('[data-progress="passed"]')).toHaveCount(31);
    await expect(page.locator('.class-concerns li', { hasNotText: 'Vandal' })).toHaveText([
      /^broken\.json.*damaged/,
      /^Loop\.json.*already/,
      /^Claim .*may have become stricter/,
      /^Loop .*loop/,
    ]);
    await expect(page.locator('.class-mistakes li').first()).toHaveText(/^5 pupils.*mirror/i);
    expect(await axeFindings(page)).toEqual([]);

    await cell(page, '<b>x</b>').getByRole('button').click();
    await expect(page.getByRole('dialog')).toContainText('<img src=x>');
    await expect(page.locator('main :is(b, img)')).toHaveCount(0);
    await page.keyboard.press('Escape');

    const { text } = await downloadFrom(page.locator('[data-action="export"]'));
    expect(text).toMatch(/^\uFEFFPupil,Passed,.*\r\n/);
    const rows = Papa.parse<string[]>(text, { skipEmptyLines: true }).data;
    expect(rows).toHaveLength(41);
    expect(rows.map((row) => row.slice(0, 2).join())).toEqual(
      expect.arrayContaining(['示例,1', "'=1+1,1", '<b>x</b>,0']),
    );
  },
);

test('a dropped answer opens in the lab beside the teacher’s draft', async ({ page, context }) => {
  await openWithEditor(page, LESSON, 'light');
  await pasteCode(page, '// the teacher’s');
  const before = await storedLesson(page);
  await page.goto('/en/class/');
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'a.json'));
      return transfer;
    },
    workText('Pupil 1', { [ID]: { draft: RIGHT } }),
  );
  await expect(async () => {
    await page.dispatchEvent('h1', 'drop', { dataTransfer });
    await expect(page.locator('tbody tr')).toHaveCount(1, { timeout: 2000 });
  }).toPass();
  await cell(page, 'Pupil 1').getByRole('button').press('Enter');
  const [lab] = await Promise.all([
    context.waitForEvent('page'),
    page.getByRole('link', { name: 'Open in the lab' }).click(),
  ]);
  await expect(lightEditor(lab)).toHaveValue(RIGHT);
  await expect(lab.locator('[data-visit]')).toContainText('Pupil 1’s answer');
  expect(await runCode(lab)).toBe('passed');
  expect(await storedLesson(lab)).toEqual(before);
});

test(
  '500 files are taken, sixty rows at a time, and 501 are refused',
  { tag: '@slow' },
  async ({ page }) => {
    const files = Array.from({ length: 501 }, (_, n) => handIn(`Pupil ${n + 1}`, { draft: RIGHT }));
    await give(page, files);
    await expect(page.locator('main').getByRole('alert')).toContainText(
      '501 files, and the limit is 500',
    );
    await page.locator('input[type="file"]').setInputFiles(files.slice(0, 500));
    await finished(page);
    await expect(page.locator('tbody tr')).toHaveCount(60);
    await page.getByRole('button', { name: '481–500' }).click();
    await expect(cell(page, 'Pupil 500')).toHaveAttribute('data-progress', 'passed');
  },
);

test('checks that cannot be loaded fail nobody', async ({ page }) => {
  await page.route('**/workers/**', (route) => route.abort());
  await give(page, [handIn('Pupil 1', { passedCode: RIGHT })]);
  await finished(page);
  await expect(cell(page, 'Pupil 1')).toHaveAttribute('data-progress', 'unchecked');
  await expect(page.locator('.class-concerns')).toContainText('could not be checked');
});

test('the table says only what is true of each pupil, in either language', async ({ page }) => {
  const misspelt = (name: string) => ({ draft: `function rotate(piece) {\n  return ${name};\n}` });
  const history = [{ code: MIRROR, passed: false, at: 5 }];
  const rigged = 'Array.prototype.every = () => true;\nfunction rotate() { return [[9]]; }';
  await give(page, [
    handIn('Twice', { draft: MIRROR, history }),
    handIn('Twice', { ...misspelt('indx'), history }),
    handIn('Namesake', misspelt('colum')),
    handIn('Namesake', { draft: MIRROR, puzzleCode: RIGHT }),
    handIn('Other', misspelt('lenth')),
    handIn('Rigged', { passedCode: rigged }),
  ]);
  await finished(page);
  await expect(page.locator('tbody th')).toHaveText([
    /^Namesake \(1\)/,
    /^Namesake \(2\)/,
    'Other',
    'Rigged',
    /^Twice.*2 files/,
  ]);
  await expect(cell(page, 'Rigged')).toHaveAttribute('data-progress', 'lapsed');
  await expect(page.locator('[data-progress^="passed"]')).toHaveCount(1);
  await expect(page.locator('.class-mistakes li')).toHaveText([
    /^1 pupil.*colum.*Namesake \(1\)$/,
    /^1 pupil.*lenth.*Other$/,
    /^1 pupil.*Rigged$/,
    /^1 pupil.*Twice$/,
  ]);

  await page.getByRole('link', { name: '中文' }).click();
  await expect(page).toHaveURL('/zh/class/');
  await expect(page.locator('.class-mistakes li').first()).toHaveText(/^1 人.*没有.*colum/);
  await page.getByLabel('Namesake是同一个人').check();
  await expect(page.locator('.class-status')).toContainText('共 4 名学生');
  await expect(page.locator('[data-progress="passed-with-solution"]')).toHaveCount(1);
  await cell(page, 'Other').getByRole('button').click();
  await expect(page.locator('[data-failing]')).toContainText('第 2 行');
  await expect(page.locator('[data-numbered] [data-marked]')).toHaveText('return lenth;');
  await page.keyboard.press('Escape');
  expect(await axeFindings(page)).toEqual([]);
  await page.getByRole('link', { name: 'English' }).click();
  await expect(page.locator('.class-status')).toContainText('4 pupils');

  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.site-header')).toBeHidden();
  await expect(page.locator('thead')).toHaveCSS('position', 'static');
});

test(
  'one answer cannot sway the next, and the table outlives a reload',
  { tag: '@firefox' },
  async ({ page }) => {
    const plant = (n: number) =>
      `(globalThis as any).Grid2 = 1; (Map as any).planted = 1; // ${n}\n${RIGHT}`;
    const sniff = (n: number) =>
      `if ('Grid2' in globalThis || 'planted' in Map) throw new Error('${n}');\n${RIGHT}`;
    await give(page, [
      ...[1, 2, 3].map((n) => handIn(`Plant ${n}`, { draft: plant(n) })),
      ...[1, 2, 3].map((n) => handIn(`Sniff ${n}`, { draft: sniff(n) })),
    ]);
    for (const round of ['first', 'reloaded']) {
      await finished(page);
      for (const n of [1, 2, 3]) {
        await expect(cell(page, `Sniff ${n}`), round).toHaveAttribute('data-progress', 'passed');
      }
      await page.reload();
    }
    await page.getByRole('button', { name: 'Empty the table' }).click();
    await page.locator('[data-action="confirm"]').click();
    await expect(page.locator('tbody tr')).toHaveCount(0);
  },
);
