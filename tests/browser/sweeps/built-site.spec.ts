import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { axeFindings } from '../support/axe.ts';
import { brokenLinks, readPages } from '../support/built-site.ts';

const ROOT = 'http://site.test/';

test('no link, anchor or file is broken, and nothing loads from another host', () => {
  expect(brokenLinks('dist', ROOT)).toEqual([]);
});

test('the link check finds each kind of fault', () => {
  const site = test.info().outputPath('site');
  mkdirSync(site);
  const markup = `<html><body><p id="here"></p><a href="#here"></a><a href="#gone"></a>
    <a href="gone/"></a><a href="/en/"></a><img src="http://other.test/a.png"></body></html>`;
  writeFileSync(join(site, 'index.html'), markup);
  expect(brokenLinks(site, `${ROOT}sub/`)).toEqual([
    '/: http://site.test/sub/#gone has no such anchor',
    '/: http://site.test/sub/gone/ does not exist',
    '/: http://site.test/en/ is outside the site',
    '/: http://other.test/a.png loads from another host',
  ]);
});

test('every page has its own title and description, an icon, and its translation', () => {
  const pages = readPages('dist');
  expect(pages.size).toBeGreaterThan(82);
  const seen = new Map<string, string>();
  for (const [path, document] of pages) {
    const read = (selector: string, name: string) =>
      document.querySelector(selector)?.getAttribute(name) ?? '';
    const description = read('meta[name="description"]', 'content');
    for (const text of [document.title, description]) {
      expect.soft(text, path).toMatch(path.startsWith('zh/') ? /\p{Script=Han}/u : /\w/);
      expect.soft(text, path).not.toMatch(/`|undefined/);
      expect.soft(seen.get(text), `${path} repeats "${text}"`).toBeUndefined();
      seen.set(text, path);
    }
    expect.soft(read('link[rel="icon"]', 'href'), path).toBe('/icon.svg');
    const ids = [...document.querySelectorAll('[id]')].map(({ id }) => id);
    expect.soft(ids, path).toEqual([...new Set(ids)]);
    if (path === '404.html') continue;
    expect.soft(read('link[hreflang="en"]', 'href'), path).toBe(`/en/${path.slice(3)}`);
    expect.soft(read('link[hreflang="zh-Hans"]', 'href'), path).toBe(`/zh/${path.slice(3)}`);
  }
});

test('a mistyped address gets a page in both languages that leads to the right one', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  expect((await page.goto('/zh/blocks/rotat/'))?.status()).toBe(404);
  await expect(page.locator('h2')).toHaveText(['Page not found', '找不到这个页面']);
  const suggestion = page.locator('[lang="zh-Hans"] tgl-suggestion a');
  await expect(suggestion).toBeVisible();
  expect(await axeFindings(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await suggestion.click();
  await expect(page).toHaveURL('/zh/blocks/rotate/');
});
