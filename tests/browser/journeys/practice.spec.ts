import { expect, test, type Page } from '@playwright/test';
import { axeFindings } from '../support/axe.ts';
import { editorInput, openWithEditor, pasteCode } from '../support/editor.ts';
import { plainOrigin } from '../support/origins.ts';
import { LESSON, lightEditor, RIGHT, runCode } from '../support/work.ts';

test.use({ baseURL: plainOrigin() });

function answerTo(page: Page, slug: string): Promise<string> {
  return page
    .locator('[data-lab] > script')
    .evaluate(
      (script, slug) =>
        JSON.parse(script.textContent).exercises.find((each) => each.slug === slug).solution,
      slug,
    );
}

test('a warm-up has its own draft and mark, and does not pass the lesson', async ({ page }) => {
  await openWithEditor(page, '/en/snake/crawl/', 'light');
  await expect(lightEditor(page)).toHaveValue(/function crawl/);
  await page.getByRole('button', { name: 'Warm-up: One cell gets older' }).first().click();
  await expect(lightEditor(page)).toHaveValue(/function older/);
  expect(await runCode(page)).toBe('failed');
  expect(await runCode(page, await answerTo(page, 'older'))).toBe('passed');

  await page.goto('/en/my-work/');
  const mark = (id: string) => page.locator(`[data-lesson="${id}"] .work-mark`);
  await expect(mark('snake/crawl/older')).toHaveAttribute('data-mark', 'passed');
  await expect(mark('snake/crawl/older')).toBeHidden();
  await expect(mark('snake/crawl')).toHaveAttribute('data-mark', 'untouched');
});

test('a challenge is won, and its rule goes into the finished game', async ({ page }) => {
  await openWithEditor(page, '/en/snake/crawl/', 'light');
  expect(await runCode(page, await answerTo(page, 'main'))).toBe('passed');
  await page.locator('[data-exercise="growing"]').click();
  expect(await runCode(page)).toBe('failed');
  await expect(page.locator('[data-result]')).toContainText('still the lesson’s own rule');
  expect(await runCode(page, await answerTo(page, 'growing'))).toBe('passed');
  await page.getByRole('button', { name: 'Use this in my game' }).click();
  await expect(page).toHaveURL(/play\/snake/);
  await expect(page.getByText('changed by you', { exact: false })).toHaveCount(1);
});

for (const query of ['', 'present&']) {
  test(`a listing loads nothing until it is opened, then runs in place: ?${query}`, async ({
    page,
  }) => {
    const fetched: string[] = [];
    page.on('request', (request) => fetched.push(request.url()));
    await page.goto(`/en/puzzle/board/?${query}editor=light`);
    const listing = page.locator('[data-key="puzzle/board#divide"]');
    await expect(page.locator('[data-lab]')).toHaveAttribute('data-status', 'ready');
    if (query) {
      await expect(page.locator('html')).toHaveAttribute('data-slide', '1');
      while (!(await listing.isVisible())) await page.keyboard.press('PageDown');
    }
    expect(
      fetched.filter((url) => /listings\.json|mount-example|workers\/program/.test(url)),
    ).toEqual([]);

    await listing.getByRole('button', { name: 'Edit and run' }).click();
    const output = listing.locator('.example-output');
    await expect(output).toContainText('3.5');
    await listing.locator('textarea').fill('const share = 15 / 4;\nconsole.log(shar);');
    await listing.locator('textarea').press('Control+Enter');
    await expect(output.locator('.problem')).toContainText('Line 2');
    await listing.getByRole('button', { name: 'Reset' }).click();
    await expect(output).toContainText('3.5');
    expect(await axeFindings(page, { within: '.example' })).toEqual([]);
    await listing.getByRole('button', { name: 'Close' }).click();
    await expect(listing.locator('pre')).toBeVisible();
    await expect(page.locator('[data-lab]')).toHaveAttribute('data-runs', '0');
  });
}

test('a term and an error open the reference in place', async ({ page }) => {
  await openWithEditor(page, LESSON, 'light');
  await pasteCode(page, RIGHT);
  const link = page.locator('.lesson-text a[data-entry="for"]:visible').first();
  await link.click();
  const dialog = page.locator('.entry-dialog dialog');
  await expect(dialog).toContainText('Usual mistake');
  await dialog.getByRole('button', { name: 'Edit and run' }).click();
  await expect(dialog.locator('.example-output')).toHaveAttribute('data-runs', '1');
  expect(await axeFindings(page, { within: '.entry-dialog' })).toEqual([]);
  await page.keyboard.press('Escape');
  await expect(link).toBeFocused();
  await expect(lightEditor(page)).toHaveValue(RIGHT);

  await runCode(page, 'function rotate(piece) {\n  return peice;\n}');
  await page.getByRole('link', { name: 'Look it up' }).click();
  await expect(dialog.getByRole('heading')).toHaveText('Variable');
});

test(
  'Monaco’s hover gives a name in Chinese, and leads to the reference',
  { tag: '@slow' },
  async ({ page }) => {
    await openWithEditor(page, '/zh/aeroplane/new-game/', 'monaco');
    await pasteCode(page, 'const pips = 1;');
    await editorInput(page).focus();
    const hover = page.locator('.monaco-hover:visible');
    await page.locator('.view-line').getByText('pips').hover();
    await expect(hover).toContainText('掷出的总点数');
    await page.keyboard.press('Escape');
    await page.locator('.view-line').getByText('const').hover();
    await hover.getByText('查一查').click();
    await expect(page.locator('.entry-dialog dialog')).toContainText('常见错误');
  },
);

for (const language of ['en', 'zh']) {
  test(`the reference in ${language} prints on two pages`, async ({ page }) => {
    await page.goto(`/${language}/reference/`);
    for (const format of ['A4', 'Letter']) {
      expect(
        (await page.pdf({ format })).toString('latin1').match(/\/MediaBox/g),
        format,
      ).toHaveLength(2);
    }
  });
}

test('slides open with the goal, show the flowchart and close with a summary', async ({ page }) => {
  await page.goto('/en/snake/crawl/?present&editor=light');
  await expect(page.locator('.lesson-head .for-slides')).toBeVisible();
  await page.goto('/en/snake/crawl/?present&editor=light#chart');
  await expect(page.locator('#chart svg')).toBeVisible();
  await page.keyboard.press('End');
  await expect(page.locator('#recap')).toBeVisible();
  await expect(page.locator('#question')).toHaveAttribute('data-note', /oldest cell/);
});

test('a figure that could not load keeps its picture, and says why when it is tried', async ({
  page,
}) => {
  await page.route('**/mount-figure.*', (route) => route.abort());
  await page.goto(`${LESSON}?editor=light`);
  const figure = page.locator('tgl-figure').first();
  await expect(async () => {
    await figure.getByRole('button').last().click();
    await expect(figure.locator('figcaption')).toContainText('did not load', { timeout: 500 });
  }).toPass();
  await expect(figure.locator('svg').first()).toBeVisible();
});
