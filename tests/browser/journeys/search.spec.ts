import { expect, test } from '@playwright/test';
import { axeFindings } from '../support/axe.ts';
import { readPages, scanFor } from '../support/built-site.ts';
import { editorInput, EDITOR_KINDS, openWithEditor, speedOf } from '../support/editor.ts';
import { plainOrigin } from '../support/origins.ts';
import { outsideReference, searchFor, searchResults } from '../support/search.ts';
import { LESSON, storedLesson } from '../support/work.ts';

test.use({ baseURL: plainOrigin() });

const TERMS = {
  zh: ['贪吃蛇', '数组', '飞行棋', 'canMove', '蛇', '随机'],
  en: ['canMove', 'array', 'Snake', 'huffl', '===', '[row][col]'],
};

for (const [language, terms] of Object.entries(TERMS)) {
  test(
    `search finds the pages that a plain scan finds: ${language}`,
    { tag: '@slow' },
    async ({ page }) => {
      const pages = readPages('dist');
      await page.goto(`/${language}/puzzle/`);
      for (const term of terms) {
        const found = await searchFor(page, term);
        expect(outsideReference(found), term).toEqual(
          outsideReference(scanFor(pages, language, term)),
        );
        await page.keyboard.press('Escape');
      }
    },
  );
}

test('search leads to the explanation, whichever language the term is in', async ({ page }) => {
  const entries = {
    'for loop': 'for',
    for循环: 'for',
    remainder: 'remainder',
    color: 'background',
    'Math.random': 'random',
    分支结构: 'if',
    二维数组: 'grid',
    arrays: 'array',
  };
  for (const language of ['en', 'zh']) {
    await page.goto(`/${language}/puzzle/`);
    for (const [term, id] of Object.entries(entries)) {
      await searchFor(page, term);
      await expect(searchResults(page).first(), term).toHaveAttribute(
        'href',
        `/${language}/reference/#${id}`,
      );
      await page.keyboard.press('Escape');
    }
  }
});

test('search loads only when opened, and works from the keyboard', async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  const ofSearch = () => fetched.filter((url) => /search\/|results\./.test(url));
  await openWithEditor(page, LESSON, 'light');
  expect(ofSearch()).toEqual([]);

  const opener = page.getByRole('button', { name: 'Search' });
  await page.evaluate(() => scrollTo(0, 1500));
  await opener.press('Enter');
  await page.keyboard.type('canmove');
  await expect(searchResults(page).first()).toHaveAttribute('href', '/en/blocks/collision/');
  expect(ofSearch()).toHaveLength(2);
  expect(await axeFindings(page, { within: 'dialog.search' })).toEqual([]);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await expect(searchResults(page).nth(1)).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(opener).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(1500);

  await page.keyboard.press('/');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/en/blocks/collision/');
});

test('a failed load is explained and can be tried again, and a query stays text', async ({
  page,
}) => {
  await page.route('**/search/*.json', (route) => route.abort(), { times: 1 });
  await page.goto('/en/puzzle/');
  const status = page.locator('dialog.search [role="status"]');
  await page.getByRole('button', { name: 'Search' }).click();
  await expect(status).toContainText('could not load');
  await page.getByRole('button', { name: 'Close' }).click();
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('searchbox').fill('<b>(*');
  await expect(status).toContainText('No page has “<b>(*”');
});

for (const kind of EDITOR_KINDS) {
  test(`a slash in the ${kind} editor is only a slash`, speedOf(kind), async ({ page }) => {
    await openWithEditor(page, LESSON, kind);
    await editorInput(page).focus();
    await page.keyboard.type('7/7');
    await expect.poll(async () => (await storedLesson(page))?.draft).toContain('7/7');
    await expect(page.locator('dialog.search')).toBeHidden();
  });
}

test('the Esc that cancels pinyin leaves search open, as Safari reports it too', async ({
  page,
}) => {
  await page.goto('/zh/puzzle/');
  await searchFor(page, '数组');
  for (const report of [{ isComposing: true }, { isComposing: false, keyCode: 229 }]) {
    await page.getByRole('searchbox').dispatchEvent('keydown', { key: 'Escape', ...report });
    await expect(page.locator('dialog.search')).toBeVisible();
  }
  await page.getByRole('searchbox').dispatchEvent('keydown', { key: 'Escape', keyCode: 27 });
  await expect(page.locator('dialog.search')).toBeHidden();
});
