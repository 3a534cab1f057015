import { globSync } from 'node:fs';
import { dirname, sep } from 'node:path';
import { expect, test, type Page } from '@playwright/test';
import { axeFindings, WCAG } from '../support/axe.ts';
import { wakeFigures } from '../support/figures.ts';
import { isSampled } from '../support/sample.ts';
import { findMisfits, LESSONS } from '../support/slides.ts';

const PROJECTORS = [
  { width: 1024, height: 768 },
  { width: 1920, height: 1080 },
];

const { ONLY_LESSON, SITE_FOLDER = 'dist' } = process.env;
const paths = globSync(`{en,zh}/${ONLY_LESSON ?? '**'}/index.html`, { cwd: SITE_FOLDER })
  .map((file) => `/${dirname(file).replaceAll(sep, '/')}/`)
  .sort();
const lessonPaths = paths.filter((path) => LESSONS.some(({ id }) => path.slice(4, -1) === id));

/** Markdown that was not understood, outside code. IDA* is the name of a search. */
function strayMarkup(page: Page) {
  return page.locator('main').evaluate((main) => {
    const copy = main.cloneNode(true) as HTMLElement;
    for (const code of copy.querySelectorAll('code, samp, pre, script, svg, .editor'))
      code.remove();
    return copy.textContent.match(/.{0,20}((?<!IDA)\*|`|\]\(|undefined|\[object).{0,20}/g);
  });
}

async function checkSlides(page: Page, screens: typeof PROJECTORS) {
  await page.setViewportSize(PROJECTORS[0]);
  await page.locator('[data-action="present"]').click();
  await expect(page.locator('html')).toHaveAttribute('data-slide', '1');
  for (const screen of screens) {
    await page.setViewportSize(screen);
    // The page hears of its new size just before the next frame.
    await page.evaluate(() => new Promise(requestAnimationFrame));
    expect.soft(await findMisfits(page), `slides at ${screen.width} px`).toEqual([]);
  }
}

test('every lesson has a page in both languages', () => {
  expect(lessonPaths).toHaveLength(2 * (ONLY_LESSON ? 1 : LESSONS.length));
});

// One visit serves every check, since loading the page is much of the time.
for (const [index, path] of paths.entries()) {
  // All pages share their colours, and slides are tightest on the small projector.
  const isInFull = isSampled(index, 4);
  test(`${path} loads cleanly, is accessible, and fits every screen`, async ({ page }) => {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto(`${path}?editor=light`);
    await wakeFigures(page);
    await expect(
      page.locator('[data-status="loading"], [data-mode="loading"], tgl-figure:not([data-live])'),
    ).toHaveCount(0);

    const shifted = await page.evaluate(() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: 'layout-shift', buffered: true });
      return observer.takeRecords().reduce((sum, shift) => sum + Reflect.get(shift, 'value'), 0);
    });
    expect.soft(shifted, 'layout shift').toBeLessThan(0.01);
    expect.soft(await strayMarkup(page)).toBeNull();
    await page.emulateMedia({ reducedMotion: 'reduce' });
    expect.soft(await axeFindings(page, { only: WCAG })).toEqual([]);
    if (isInFull) {
      await page.locator('[data-action="theme"]').click();
      expect.soft(await axeFindings(page, { only: ['color-contrast'] })).toEqual([]);
      await page.locator('[data-action="theme"]').click();
    }

    // A 1366-pixel laptop at 200% zoom, and the narrowest phone.
    for (const width of [683, 320]) {
      await page.setViewportSize({ width, height: 384 });
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
    if (lessonPaths.includes(path)) await checkSlides(page, PROJECTORS.slice(0, isInFull ? 2 : 1));
    expect(errors).toEqual([]);
  });
}
