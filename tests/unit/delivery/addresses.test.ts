import { afterEach, expect, test, vi } from 'vitest';
import { readSiteAddress } from '#build/site-address.ts';
import { nearestPage } from '#features/not-found/nearest-page.ts';

afterEach(() => void vi.unstubAllEnvs());

async function addressesFor(MODE: string, BASE_URL: string) {
  vi.resetModules();
  vi.stubEnv('MODE', MODE);
  vi.stubEnv('BASE_URL', BASE_URL);
  return import('#browser/address.ts');
}

test.each([
  ['production', '/', 'http://site.test/zh/', '/en/snake/?present#3'],
  ['production', '/a/b', 'http://site.test/a/b/zh/', '/a/b/en/snake/?present#3'],
  ['offline', '/a/', 'file:///课 件/lab.html', '#/en/snake/?present#3'],
])('an address reads back as it was written: %s at %s', async (mode, base, here, href) => {
  const { addressOf, hrefTo } = await addressesFor(mode, base);
  const address = { path: 'en/snake/', query: 'present', fragment: '3' };
  expect(hrefTo(address.path, address)).toBe(href);
  expect(addressOf(new URL(href, here))).toEqual(address);
});

test('an offline address survives having its second # escaped', async () => {
  const { addressOf } = await addressesFor('offline', '/');
  expect(addressOf(new URL('file:///lab.html#/en/%23code=a')).fragment).toBe('code=a');
});

test.each([
  [{}, { base: '/' }],
  [{ BASE_PATH: 'games' }, { base: '/games/' }],
  [{ SITE_ADDRESS: 'https://site.test/games' }, { origin: 'https://site.test', base: '/games/' }],
  [
    { SITE_ADDRESS: 'https://site.test', BASE_PATH: '/a/b' },
    { origin: 'https://site.test', base: '/a/b/' },
  ],
])('reads the settings %j', (settings, address) => {
  expect(readSiteAddress(settings)).toEqual(address);
});

test.each([
  [{ SITE_ADDRESS: 'site.test' }, 'Write it like'],
  [{ BASE_PATH: 'C:/Program Files/Git/games' }, 'BASE_PATH gives the path'],
  [{ BASE_PATH: './games' }, 'BASE_PATH gives the path'],
  [{ SITE_ADDRESS: 'https://site.test/a', BASE_PATH: 'b' }, 'Set just one path'],
])('refuses the settings %j', (settings, message) => {
  expect(() => readSiteAddress(settings)).toThrow(message);
});

test.each([
  ['en/blocks/rotat/', 'blocks/rotate'],
  ['zh/blocks/ro', 'blocks/rotate'],
  ['Blocks/Rotate', 'blocks/rotate'],
  ['en/rotate/', 'blocks/rotate'],
  ['en/blocks/nothing-like-it/', 'blocks'],
  ['en/chess/', undefined],
])('the 404 page takes %s for %s', (path, page) => {
  expect(nearestPage(path, ['blocks', 'blocks/rotate', 'my-work'])).toBe(page);
});
