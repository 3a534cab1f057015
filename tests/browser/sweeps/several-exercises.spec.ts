// These tests build a site of their own, with scaffolded exercises in it.
import { cpSync, rmSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test, type Page } from '@playwright/test';
import { OFFLINE_FILE } from '#common/site-files.ts';
import { runCommand } from '../../../cli/command.js';
import { axeFindings, WCAG } from '../support/axe.ts';
import { runIn, unpackSource } from '../support/checkout.ts';
import { openWithEditor, pasteCode } from '../support/editor.ts';
import { bluePiece, gamePanel, stage } from '../support/game.ts';
import { findMisfits, openSlides } from '../support/slides.ts';
import {
  downloadFrom,
  fileOf,
  LESSON,
  lightEditor,
  MIRROR,
  RIGHT,
  runCode,
  storedLesson,
} from '../support/work.ts';

const HALF = 'const half = (n) => n / 2;';
const DOUBLE = 'const double = (n) => n + n;';
let project: string;
let server: Server | undefined;
let origin: string;

const lab = (page: Page) => page.locator('[data-lab]');
const tab = (page: Page, slug: string) => page.locator(`[data-exercise="${slug}"]`);
const dot = (page: Page) => page.locator('.dots [aria-current]');
const open = (page: Page) => openWithEditor(page, origin + LESSON, 'light');

async function choose(page: Page, slug: string) {
  await tab(page, slug).click();
  await expect(tab(page, slug)).toHaveAttribute('aria-pressed', 'true');
  await expect(lab(page)).not.toHaveAttribute('data-status', 'loading');
}

// In one worker, so that the site is built once.
test.describe.configure({ mode: 'default' });

test.beforeAll(async () => {
  test.setTimeout(600_000);
  project = unpackSource();
  // The rotation lesson gains `small`, which has no game, and `snaky`, which has one of its own.
  const made = [
    'blocks/rotate/small',
    'blocks/rotate/snaky',
    'blocks/gravity/small',
    'snake/trial',
  ].map((id) => runIn(project, `node scripts/new-lesson.js ${id}`));
  const snaky = join(project, 'src/content/lessons/blocks/02-rotate/exercises/snaky');
  cpSync('scripts/templates/lesson/exercises/double', snaky, { recursive: true });
  for (const { status, output } of [...made, runIn(project, 'npx astro build --silent')])
    expect(status, output).toBe(0);
  ({ server } = await runCommand(['--port', '0'], join(project, 'dist')));
  origin = `http://localhost:${(server!.address() as AddressInfo).port}`;
});

test.afterAll(() => {
  server?.close();
  rmSync(project, { recursive: true });
});

test('each exercise keeps its own draft, verdict and record, in one lab', async ({ page }) => {
  await open(page);
  await expect(tab(page, 'main')).toHaveAttribute('aria-pressed', 'true');
  expect(await runCode(page, MIRROR)).toBe('failed');
  await choose(page, 'small');
  await expect(lab(page)).toHaveAttribute('data-status', 'ready');
  await expect(page.locator('[data-result]')).toHaveText(
    'Change half, then press Run. The checks report here.',
  );
  await lightEditor(page).press('ControlOrMeta+z');
  await expect(lightEditor(page)).toHaveValue(/^function half[^]*return n;/);
  expect(await runCode(page, HALF)).toBe('passed');
  await expect(tab(page, 'small').getByRole('img', { name: 'Passed' })).toBeVisible();
  await expect(dot(page)).toHaveAttribute('data-progress', 'tried');
  expect(await axeFindings(page, { only: WCAG })).toEqual([]);

  await choose(page, 'main');
  await expect(lightEditor(page)).toHaveValue(MIRROR);
  await expect(page.locator('[data-result]')).toContainText('a mirror is not a turn');
  expect(await storedLesson(page)).toMatchObject({ draft: MIRROR, history: [{ code: MIRROR }] });

  await choose(page, 'small');
  await page.reload();
  await expect(lightEditor(page)).toHaveValue(HALF);
  await page.getByRole('link', { name: '中文' }).click();
  await expect(page).toHaveURL(/\/zh\/.*exercise=small/);
  await expect(lightEditor(page)).toHaveValue(HALF);
});

test('an exercise with no game leaves the game alone, and one with a game swaps it', async ({
  page,
}) => {
  await open(page);
  await page.getByLabel('Speed').selectOption('0.25');
  await runCode(page, MIRROR);
  await choose(page, 'small');
  await runCode(page, HALF);
  await expect(stage(page)).not.toBeFocused();
  await stage(page).press('ArrowUp');
  await expect.poll(() => bluePiece(page)).toBe('100/111');

  await page.getByRole('button', { name: 'Next exercise' }).click();
  await expect(tab(page, 'snaky')).toHaveAttribute('aria-pressed', 'true');
  await expect(gamePanel(page)).toHaveAttribute('data-wide');
  await runCode(page, 'const double = () => 7;');
  await expect(page.locator('.game-counters')).toHaveText('double(21)7');
  await choose(page, 'main');
  await expect.poll(() => bluePiece(page)).toBe('100/111');
  await expect(gamePanel(page)).toHaveAttribute('data-mode', 'paused');
});

test('a late verdict and another tab change only their own exercise', async ({ page, context }) => {
  await open(page);
  await pasteCode(page, 'function rotate() {\n  while (true) {}\n}');
  await page.evaluate(() => {
    for (const button of ['[data-action="run"]', '[data-exercise="small"]'])
      document.querySelector<HTMLElement>(button)!.click();
  });
  await expect(lab(page)).toHaveAttribute('data-runs', '1');
  await expect(lab(page)).toHaveAttribute('data-status', 'ready');
  await expect(page.locator('.mark-error, [data-problem]')).toHaveCount(0);
  await choose(page, 'main');
  await expect(page.locator('.mark-error')).toHaveText(/while/);

  await choose(page, 'small');
  const other = await context.newPage();
  await open(other);
  await pasteCode(other, RIGHT);
  await expect.poll(() => storedLesson(page)).toMatchObject({ draft: RIGHT });
  await expect(lightEditor(page)).toHaveValue(/^function half/);
  await choose(page, 'main');
  await expect(lightEditor(page)).toHaveValue(RIGHT);
});

test('ticks and dots follow a pass in another tab, and Next pupil', async ({ page, context }) => {
  await open(page);
  const other = await context.newPage();
  await open(other);
  await runCode(other, RIGHT);
  await expect(tab(page, 'main').getByRole('img')).toBeVisible();
  await expect(dot(page)).toHaveAttribute('data-progress', 'passed');

  await other.goto(`${origin}/en/my-work/`);
  await other.getByRole('button', { name: 'Next pupil' }).click();
  await other.getByRole('button', { name: 'Clear this PC' }).click();
  await expect(tab(page, 'main').getByRole('img')).toHaveCount(0);
  await expect(dot(page)).toHaveAttribute('data-progress', 'untouched');
});

test('a link opens the exercise that it was made in', async ({ page, browser }) => {
  await open(page);
  await choose(page, 'small');
  await pasteCode(page, HALF);
  await page.getByRole('button', { name: 'Share' }).click();
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  const friend = await browser.newPage();
  await friend.goto(link);
  await expect(lightEditor(friend)).toHaveValue(HALF);
  await expect(tab(friend, 'small')).toHaveAttribute('aria-pressed', 'true');
  await choose(friend, 'main');
  await expect(friend).toHaveURL(origin + LESSON);
  await expect(friend.locator('[data-visit]')).toHaveCount(0);

  await friend.goto(`${origin}${LESSON}?exercise=gone`);
  await expect(friend.locator('.draft-notes')).toContainText('does not have');
  await expect(lightEditor(friend)).toHaveValue(/^function rotate/);
  await friend.close();
});

test('help belongs to its own exercise, and each has a column in the class table', async ({
  page,
}) => {
  await open(page);
  for (const step of ['[data-action="hint"]', '[data-help="puzzle"]', '[data-help="solution"]']) {
    await page.locator(`#lab-small ${step}`).click();
  }
  await expect(page.locator('#lab-small .model-answer')).toContainText('n / 2');
  await runCode(page, HALF);
  await choose(page, 'main');
  await runCode(page, RIGHT);

  await page.goto(`${origin}/en/my-work/`);
  await page.getByLabel('Your name').fill('Pupil 1');
  const { text } = await downloadFrom(page.locator('[data-action="save"]'));
  await page.goto(`${origin}/en/class/`);
  await page.locator('input[type="file"]').setInputFiles(fileOf('a.json', text));
  const cell = (id: string) => page.locator(`tbody [data-lesson="blocks/${id}"]`);
  await expect(cell('rotate')).toHaveAttribute('data-progress', 'passed');
  await expect(cell('rotate/small')).toHaveAttribute('data-progress', 'passed-with-solution');
  await expect(cell('rotate/snaky')).toHaveAttribute('data-progress', 'untouched');
  await cell('rotate/small').getByRole('button').click();
  await expect(page.getByRole('link', { name: 'Open in the lab' })).toHaveAttribute(
    'href',
    /rotate\/\?exercise=small#share=/,
  );
});

test('a lesson with no main exercise opens on its first, and needs them all, offline too', async ({
  page,
}) => {
  await page.goto(`${pathToFileURL(join(project, 'dist', OFFLINE_FILE))}#/en/snake/trial/`);
  await expect(lab(page)).toHaveAttribute('data-status', 'ready');
  await expect(gamePanel(page)).toHaveAttribute('data-mode', 'waiting');
  expect(await runCode(page, HALF)).toBe('passed');
  await expect(dot(page)).toHaveAttribute('data-progress', 'tried');
  await page.locator('#lab-double [data-opens]').click();
  await expect(lightEditor(page)).toBeFocused();
  expect(await runCode(page, DOUBLE)).toBe('passed');
  await expect(dot(page)).toHaveAttribute('data-progress', 'passed');
  await page.reload();
  await expect(lightEditor(page)).toHaveValue(DOUBLE);
});

test('each exercise has its slides and its place on the worksheet', async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openSlides(page, origin + LESSON, 'code-small');
  await expect(lightEditor(page)).toHaveValue(/^function half/);
  await page.keyboard.press('PageDown');
  await page.keyboard.press('a');
  await expect(page.locator('[data-on-slide]')).toContainText('return n / 2');
  const stored = await page.evaluate(() => localStorage.getItem('tgl:lesson:blocks/rotate/small'));
  expect([JSON.parse(stored!).sawSolution, await storedLesson(page)]).toEqual([true, null]);
  await expect(page.locator('tgl-figure:not([data-live])')).toHaveCount(0);
  expect(await findMisfits(page)).toEqual([]);

  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await expect(page.locator('#lab-small .on-paper .code')).toContainText('function half');
  await expect(page.locator('#lab .on-paper .code').last()).toContainText('function rotate');
});

test('Monaco knows only what the open exercise is given', async ({ page }) => {
  await openWithEditor(page, `${origin}/en/blocks/gravity/`, 'monaco');
  const errors = page.locator('.squiggly-error');
  const code = 'console.log(canMove);\nconst wrong: string = 1;';
  await pasteCode(page, code);
  await expect(errors).toHaveCount(1);
  await choose(page, 'small');
  await pasteCode(page, code);
  await expect(errors).toHaveCount(2);
});
