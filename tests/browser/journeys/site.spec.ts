import { expect, test } from '@playwright/test';
import { editorInput, openWithEditor, pasteCode } from '../support/editor.ts';
import { bluePiece } from '../support/game.ts';
import { LESSON, MIRROR, RIGHT, runCode } from '../support/work.ts';

for (const [locale, language] of [
  ['zh-TW', 'zh'],
  ['fr-FR', 'en'],
]) {
  test(`/ leads a ${locale} browser to /${language}/`, async ({ browser, baseURL }) => {
    const page = await browser.newPage({ baseURL, locale });
    await page.goto('/');
    await expect(page).toHaveURL(`/${language}/`);
    await page.close();
  });
}

test('the home page’s games play themselves, and can be paused', async ({ page }) => {
  await page.clock.install();
  await page.goto('/en/');
  await expect(page.locator('tgl-demo[data-painted]')).toHaveCount(4);
  const pictures = () =>
    page
      .locator('tgl-demo canvas')
      .evaluateAll((all: HTMLCanvasElement[]) => all.map((it) => it.toDataURL()));
  async function movedInTwoSeconds() {
    const before = await pictures();
    await page.clock.runFor(2000);
    return (await pictures()).map((now, at) => now !== before[at]);
  }
  expect(await movedInTwoSeconds()).toEqual([true, true, true, true]);
  await page.getByLabel('Pause the games').check();
  expect(await movedInTwoSeconds()).toEqual([false, false, false, false]);
});

test('progress shows on the course page, and the home page offers to continue', async ({
  page,
}) => {
  await openWithEditor(page, LESSON, 'light');
  await runCode(page, RIGHT);
  await expect(page.locator('.dots [aria-current]')).toHaveAttribute('data-progress', 'passed');
  await page.goto('/zh/blocks/');
  await expect(page.locator('[data-lesson="blocks/rotate"]')).toContainText('已通过');
  await expect(page.locator('tgl-resume a')).toHaveText(/^\s*接着学/);
  await openWithEditor(page, '/en/snake/wrap/', 'light');
  await page.goto('/en/snake/');
  await expect(page.getByRole('link', { name: 'Start this course' })).toBeVisible();
  await page.goto('/en/');
  await page.getByRole('link', { name: 'Continue:' }).click();
  await expect(page).toHaveURL('/en/blocks/draw/');
  await page.locator('[rel="prev"]').click();
  await expect(page).toHaveURL(LESSON);
  await page.locator('[rel="next"]').click();
  await expect(page).toHaveURL('/en/blocks/draw/');
});

test('the language switch keeps the place, the draft and the theme', async ({ page }) => {
  await openWithEditor(page, LESSON, 'light');
  await pasteCode(page, MIRROR);
  await page.locator('[data-action="theme"]').click();
  await page.locator('#step-4').evaluate((step) => step.scrollIntoView());
  await page.getByRole('link', { name: '中文' }).click();
  await expect(page).toHaveURL('/zh/blocks/rotate/?editor=light#step-4');
  await expect(page.locator('#step-4')).toBeInViewport();
  await expect(editorInput(page)).toHaveValue(MIRROR);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('figures answer a poke, and the prediction a guess', async ({ page }) => {
  await page.goto(LESSON);
  const figure = page.locator('[data-name="travel"][data-live]');
  await figure.getByRole('button', { name: 'Row 0, column 2' }).click();
  await expect(figure.locator('figcaption')).toContainText('piece[0][2] goes to turned[0][0]');
  await page.locator('[data-choice="wrong"]').first().click();
  await expect(page.locator('.because')).toBeHidden();
  await page.locator('[data-choice="right"]').click();
  await expect(page.locator('.because')).toBeVisible();
});

test('without JavaScript a lesson still reads, with still pictures', async ({
  browser,
  baseURL,
}) => {
  const page = await browser.newPage({ baseURL, javaScriptEnabled: false });
  await page.goto('/zh/blocks/rotate/');
  await expect(page.locator('.game-screen svg')).toBeVisible();
  await expect(page.locator('.figure svg:visible')).toHaveCount(4);
  await expect(page.locator('[data-action="run"]')).toBeHidden();
  await page.locator('#lab .hint summary').first().click();
  await expect(page.locator('#lab .hint div').first()).toBeVisible();
  await page.close();
});

test('on a phone the game comes first, and plays by touch', async ({ browser, baseURL }) => {
  const page = await browser.newPage({
    baseURL,
    hasTouch: true,
    isMobile: true,
    viewport: { width: 375, height: 720 },
  });
  await openWithEditor(page, LESSON, 'light');
  await expect(page.locator('.game canvas')).toBeInViewport({ ratio: 1 });
  await page.locator('.game-pad button', { hasText: '↑' }).tap();
  await expect.poll(() => bluePiece(page)).toBe('111/100');
  await runCode(page, MIRROR);
  await page.getByRole('button', { name: 'Try it in the game' }).tap();
  await expect(page.locator('.game')).toHaveAttribute('data-mode', 'playing');
  await page.close();
});

test('the footer leads to the licences of what the site holds', async ({ page }) => {
  await page.goto('/zh/');
  await page.getByRole('link', { name: '开源许可' }).click();
  const text = await page.locator('body').innerText();
  // From a page's script, Monaco's worker, the offline edition and the command.
  for (const name of ['acorn', 'monaco-editor', 'typescript', 'fflate', 'sirv']) {
    expect(text).toMatch(new RegExp(`^${name} \\d`, 'm'));
  }
  expect(text).not.toMatch(/^(astro|vitest|eslint) \d/m);
  expect(await page.evaluate(() => document.characterSet)).toBe('UTF-8');
});
