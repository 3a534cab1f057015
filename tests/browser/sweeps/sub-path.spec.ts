import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { OFFLINE_FILE } from '#common/site-files.ts';
import { runCommand } from '../../../cli/command.js';
import { brokenLinks, readPages } from '../support/built-site.ts';
import { openWithEditor, waitForEditor } from '../support/editor.ts';
import { PLAIN_HOST } from '../support/origins.ts';
import { searchFor, searchResults } from '../support/search.ts';
import { lightEditor, RIGHT, runCode } from '../support/work.ts';

const BASE = '/school/games/';
const PUBLISHED = `https://site.test${BASE}`;
const SITE = 'test-results/sub-path-site';
let server: Server | undefined;
let root: string;

test.describe.configure({ mode: 'serial' });

test.beforeAll(async () => {
  test.setTimeout(900_000);
  const env = { ...process.env, BASE_PATH: BASE, SITE_ADDRESS: 'https://site.test' };
  execSync(`npx astro build --outDir ${SITE}`, { env });
  ({ server } = await runCommand(['--port', '0'], SITE));
  root = `http://${PLAIN_HOST}:${(server!.address() as AddressInfo).port}${BASE}`;
});

test.afterAll(() => void server?.close());

test('every link stays inside the sub-path, and the sitemap lists every page', () => {
  expect(brokenLinks(SITE, PUBLISHED)).toEqual([]);
  const pages = [...readPages(SITE)].filter(([path]) => path !== '404.html');
  const listed = readFileSync(join(SITE, 'sitemap.xml'), 'utf8').match(/(?<=<loc>)[^<]+/g);
  expect(listed).toEqual(pages.map(([path]) => PUBLISHED + path));
  expect(
    pages.map(([, page]) => page.querySelector('link[rel="canonical"]')?.getAttribute('href')),
  ).toEqual(listed);
  // It would count only at the root of the host.
  expect(existsSync(join(SITE, 'robots.txt'))).toBe(false);
});

test('the editor, the sandbox, the language switch and search work there', async ({ page }) => {
  const missing: string[] = [];
  page.context().on('response', (reply) => reply.status() >= 400 && missing.push(reply.url()));
  await page.goto(root);
  await expect(page).toHaveURL(`${root}en/`);

  await openWithEditor(page, `${root}en/blocks/rotate/`, 'monaco');
  // The red line comes from Monaco's TypeScript worker, so that has loaded too.
  expect(await runCode(page, `const typo: number = 'text';\n${RIGHT}`)).toBe('passed');
  await expect(page.locator('.squiggly-error').first()).toBeAttached({ timeout: 60_000 });

  await page.locator('[data-action="language"]').click();
  await expect(page).toHaveURL(`${root}zh/blocks/rotate/`);
  await waitForEditor(page, 'monaco');
  await searchFor(page, 'canMove');
  await searchResults(page).first().click();
  await expect(page).toHaveURL(`${root}zh/blocks/collision/`);
  expect(missing).toEqual([]);
});

test('so does the offline edition of that build', async ({ page }) => {
  await page.goto(`${pathToFileURL(join(SITE, OFFLINE_FILE))}#/en/blocks/`);
  await page.locator('main a[href="#/en/blocks/rotate/"]').first().click();
  await expect(lightEditor(page)).toBeVisible();
  expect(await runCode(page, RIGHT)).toBe('passed');
});
