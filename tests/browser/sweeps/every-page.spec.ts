import { globSync } from 'node:fs';
import { dirname, relative, sep } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { expect, test, type Page } from '@playwright/test';

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

const paths = globSync('dist/{en,zh}/**/index.html')
  .map((file) => `/${relative('dist', dirname(file)).replaceAll(sep, '/')}/`)
  .sort();

async function findings(axe: AxeBuilder) {
  // The only frame is the sandbox, which is hidden and empty.
  const { violations } = await axe.setLegacyMode().exclude('iframe').analyze();
  return violations.map(
    ({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(', ')}`,
  );
}

/** Markdown that was not understood, outside code. IDA* is the name of a search. */
function strayMarkup(page: Page) {
  return page.locator('main').evaluate((main) => {
    const copy = main.cloneNode(true) as HTMLElement;
    for (const code of copy.querySelectorAll('code, pre, script, svg, .editor')) code.remove();
    return copy.textContent.match(/.{0,20}((?<!IDA)\*|`|\]\(|undefined|\[object).{0,20}/g);
  });
}

test('the build has pages to look at', () => expect(paths.length).toBeGreaterThan(100));

for (const path of paths) {
  test(`${path} loads cleanly, is accessible in both themes, and holds when narrow`, async ({
    page,
  }) => {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto(`${path}?editor=light`);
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
    expect.soft(await findings(new AxeBuilder({ page }).withTags(WCAG))).toEqual([]);
    await page.locator('[data-action="theme"]').click();
    expect.soft(await findings(new AxeBuilder({ page }).withRules('color-contrast'))).toEqual([]);

    // A 1366-pixel laptop at 200% zoom, and the narrowest phone.
    for (const width of [683, 320]) {
      await page.setViewportSize({ width, height: 384 });
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
    expect(errors).toEqual([]);
  });
}
