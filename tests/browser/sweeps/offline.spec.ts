import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, type Page } from '@playwright/test';
import { wakeFigures } from '../support/figures.ts';
import { isSampled } from '../support/sample.ts';
import { readPages, scanFor } from '../support/built-site.ts';
import { savedBy } from '../support/downloads.ts';
import { gamePanel } from '../support/game.ts';
import { test } from '../support/offline.ts';
import { outsideReference, searchFor } from '../support/search.ts';
import { expectSlide, openSlides } from '../support/slides.ts';
import { expectSaid, startFrom } from '../support/studio.ts';
import { ENDLESS, lightEditor, MIRROR, RIGHT, runCode } from '../support/work.ts';

const LESSON = '#/en/blocks/rotate/';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const ready = (page: Page) =>
  expect(page.locator('[data-lab]')).toHaveAttribute('data-status', 'ready');
const at = (page: Page, hash: string) =>
  expect.poll(() => page.evaluate(() => location.hash)).toBe(hash);
const scrolled = (page: Page) => page.evaluate(() => Math.round(scrollY));

test.describe('the offline edition', { tag: '@firefox' }, () => {
  test('runs a lesson, and keeps the draft and theme over a reload and a language switch', async ({
    page,
    edition,
  }) => {
    await page.goto(edition);
    await at(page, '#/en/');
    await page.locator('main a[href="#/en/blocks/"]').click();
    await page.locator(`main a[href="${LESSON}"]`).first().click();
    await ready(page);
    expect(await runCode(page, ENDLESS)).toBe('failed');
    expect(await runCode(page, RIGHT)).toBe('passed');
    await page.locator('[data-action="theme"]').click();

    await page.locator('[data-action="language"]').click();
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    await page.reload();
    await ready(page);
    await expect(page).toHaveTitle(/俄罗斯方块/);
    await expect(lightEditor(page)).toHaveValue(RIGHT);
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  });

  test('has the words that a lesson loads on demand', async ({ page, edition }) => {
    await page.goto(edition + LESSON);
    await ready(page);
    for (const [kind, source] of [
      ['function-twice', `${RIGHT}\n${RIGHT}`],
      ['endless-loop', ENDLESS],
      ['shared-rows', 'const rotate = () => Array(3).fill([0, 0, 0]);'],
    ]) {
      await runCode(page, source);
      await expect(page.locator(`[data-problem="${kind}"]`).first()).toBeVisible();
    }
  });

  test('has anchors, and Back, Forward and Reload keep the place', async ({ page, edition }) => {
    await page.goto(`${edition}${LESSON}#predict`);
    await expect(page.locator('#predict h2')).toBeInViewport();
    const place = await scrolled(page);
    expect(place).toBeGreaterThan(0);

    // A real click would scroll first: Playwright takes the sticky header to be out of view.
    await page.locator('.crumbs a[href="#/en/blocks/"]').dispatchEvent('click');
    await expect(page.locator('[data-lab]')).toHaveCount(0);
    expect(await scrolled(page)).toBe(0);
    await page.evaluate(() => history.back());
    await ready(page);
    expect(await scrolled(page)).toBe(place);
    await page.evaluate(() => history.forward());
    await expect(page.locator('[data-lab]')).toHaveCount(0);

    await page.locator('.skip').press('Enter');
    await at(page, '#/en/blocks/#content');
    await expect(page.locator('main')).toBeFocused();
    await page.evaluate(() => scrollTo(0, 200));
    await expect.poll(() => page.evaluate(() => history.state?.scroll)).toBe(200);
    await page.reload();
    await expect.poll(() => scrolled(page)).toBe(200);

    await page.evaluate(() => (location.hash = '/en/blocks/rotat/'));
    await page.locator('[lang="en"] > tgl-suggestion a').click();
    await ready(page);
  });

  test('opens its pages in both languages, with its lab and figures live', async ({
    page,
    edition,
    browserName,
  }) => {
    test.setTimeout(900_000);
    await page.goto(`${edition}#/404`);
    for (const [index, [path, built]] of [...readPages('dist')].entries()) {
      if (!/^(en|zh)\//.test(path)) continue;
      if (browserName === 'firefox' && !isSampled(index, 8)) continue;
      await page.evaluate((to) => (location.hash = `/${to}`), path);
      await expect(page, path).toHaveTitle(built.title);
      if (built.querySelector('[data-lab]')) await ready(page);
      await wakeFigures(page);
      await expect(page.locator('tgl-figure:not([data-live]), :not(:defined)'), path).toHaveCount(
        0,
      );
    }
    // Each page took its sandbox away with it.
    await page.evaluate(() => (location.hash = '/en/blocks/'));
    await expect(page.locator('iframe')).toHaveCount(0);
  });

  test('searches', async ({ page, edition }) => {
    await page.goto(`${edition}#/zh/puzzle/`);
    const found = await searchFor(page, '数组');
    expect(outsideReference(found)).toEqual(
      outsideReference(scanFor(readPages('dist'), 'zh', '数组')),
    );
    await page.keyboard.press('Enter');
    await expect(page.locator('h1')).toHaveText('速查手册');
    await expect(page.locator('#array')).toBeInViewport();
  });

  test('shares a link', async ({ page, edition }) => {
    await page.goto(edition + LESSON);
    await ready(page);
    await runCode(page, MIRROR);
    await button(page, 'Share').click();
    const link = await page.getByLabel('Link', { exact: true }).inputValue();
    expect(link.startsWith(`${edition}${LESSON}#`)).toBe(true);
    await page.keyboard.press('Escape');
    await runCode(page, RIGHT);

    const other = await page.context().newPage();
    await other.goto(link);
    await expect(lightEditor(other)).toHaveValue(MIRROR);
    await expect(lightEditor(page)).toHaveValue(RIGHT);
  });

  test('hands work in, and checks it in the class table', async ({ page, edition }) => {
    await page.goto(edition + LESSON);
    await ready(page);
    await runCode(page, RIGHT);
    await page.evaluate(() => (location.hash = '/en/my-work/'));
    await page.getByLabel('Your name').fill('示例');
    const text = await savedBy(button(page, 'Save my work'));

    await page.locator('footer a[href="#/en/class/"]').click();
    await expect(page.getByLabel('Your name')).toHaveCount(0);
    const file = test.info().outputPath('示例.json');
    writeFileSync(file, text);
    await page.locator('input[type="file"]').setInputFiles(file);
    await expect(page.locator('tbody [data-lesson="blocks/rotate"]')).toHaveAttribute(
      'data-progress',
      'passed',
    );
    expect(await savedBy(page.locator('[data-action="export"]'))).toContain('示例');
  });

  test('saves a game as a file of its own', async ({ page, edition }) => {
    await page.goto(`${edition}#/en/play/blocks/`);
    await expect(gamePanel(page)).toHaveAttribute('data-mode', 'waiting');
    await page.locator('[data-rule="rotate"]').click();
    await lightEditor(page).fill(MIRROR);
    await page.locator('[data-action="run"]').click();
    await expect(page.getByRole('switch')).toBeChecked();
    const file = test.info().outputPath('game.html');
    writeFileSync(file, await savedBy(page.locator('[data-action="save-game"]')));

    const saved = await page.context().browser()!.newPage();
    await saved.goto(pathToFileURL(file).href);
    await expect(saved.locator('pre')).toHaveText(MIRROR);
    await expect(gamePanel(saved)).toHaveAttribute('data-mode', 'waiting');
    await saved.close();
  });

  test('keeps a presenter window in step', async ({ page, edition }) => {
    await openSlides(page, edition + LESSON, 'step-1');
    await page.locator('[data-action="presenter"]').click();
    await expect.poll(() => page.context().pages().length).toBe(2);
    const presenter = page.context().pages()[1];
    await expect(presenter.locator('[data-on-slide]')).toHaveId('step-2');
    await presenter.locator('[data-action="slide-next"]').click();
    await expectSlide(page, 4);

    // Slides that are closing must leave the next page's address alone.
    await page.evaluate(() => (location.hash = '/en/snake/wrap/?present#step-1'));
    await expect(presenter).toHaveTitle(/Snake/);
    await at(page, '#/en/snake/wrap/?present#step-1');
  });

  test('passes the teachers’ self-check, and does not offer itself', async ({ page, edition }) => {
    await page.goto(`${edition}#/en/teachers/`);
    await expect(page.getByText('You are using that file now')).toBeVisible();
    await expect(page.locator('main a[download]')).toBeHidden();
    for (const probe of ['code', 'endless', 'canvas', 'storage', 'files']) {
      await expect(page.locator(`[data-probe="${probe}"]`)).toHaveAttribute(
        'data-outcome',
        'works',
      );
    }
  });

  test('runs the studio, keeps its game, and takes it away', async ({ page, edition }) => {
    await page.goto(`${edition}#/zh/studio/`);
    await ready(page);
    await startFrom(page, 'pong');
    expect(await runCode(page)).toBe('playing');
    await expectSaid(page, /^\d+; \d+$/);
    expect(await runCode(page, "keyDown('left');")).toBe('failed');
    await expect(page.locator('[data-result]')).toContainText('ArrowLeft');
    await page.reload();
    await expect(lightEditor(page)).toHaveValue("keyDown('left');");
    await button(page, '带走').click();
    await button(page, '一个 HTML 文件').click();
    await expect(page.getByRole('dialog')).toContainText('双人乒乓.html');
  });

  test('carries its licences', async ({ page, edition }) => {
    await page.goto(`${edition}#/en/my-work/`);
    const text = await savedBy(page.getByRole('link', { name: 'Licences' }));
    expect(text).toBe(readFileSync('dist/licences.txt', 'utf8'));
    await at(page, '#/en/my-work/');
  });

  test('says what to do when the copy was cut short', async ({ page, edition }) => {
    const file = fileURLToPath(edition);
    writeFileSync(file, readFileSync(file).subarray(0, 1_000_000));
    await page.goto(edition);
    await expect(page.getByText('copy it again')).toBeVisible();
    await expect(page.getByText('重新拷贝')).toBeVisible();
  });
});
