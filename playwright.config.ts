import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { defineConfig } from '@playwright/test';
import { findBrowser, findTestChromium } from './scripts/setup/browsers.js';
import { FIREFOX_DOWNLOADS } from './tests/browser/support/downloads.ts';
import { CHROMIUM_FLAGS } from './tests/browser/support/chromium.ts';
import { CLASS_HOST, localOrigin, PLAIN_HOST } from './tests/browser/support/origins.ts';

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

// Workers read this file again, and inherit the port through the environment.
process.env.SITE_PORT ??= String(await freePort());

const chromium = {
  launchOptions: {
    executablePath: findTestChromium(),
    args: [
      ...CHROMIUM_FLAGS,
      `--host-resolver-rules=MAP ${PLAIN_HOST} localhost,MAP ${CLASS_HOST} localhost`,
    ],
  },
};

export default defineConfig({
  testDir: 'tests/browser',
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // No test measures time: these only stop one that hangs.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { baseURL: localOrigin(), viewport: { width: 1366, height: 768 } },
  webServer: process.env.SITE_URL
    ? undefined
    : {
        command: `node tests/browser/support/serve.ts`,
        port: Number(process.env.SITE_PORT),
      },
  projects: [
    // `npm test` runs the first, and `npm run test:sweeps` the others.
    { name: 'journeys', testDir: 'tests/browser/journeys', grepInvert: /@slow/, use: chromium },
    { name: 'sweeps', testDir: 'tests/browser/sweeps', use: chromium },
    { name: 'slow', testDir: 'tests/browser/journeys', grep: /@slow/, use: chromium },
    {
      // Tests tagged @firefox run here as well. This channel drives a stock Firefox over BiDi.
      // Playwright is held at 1.64 for it: later ones send a command that Firefox ESR 153 lacks.
      name: 'firefox',
      grep: /@firefox/,
      use: {
        browserName: 'firefox',
        channel: 'moz-firefox',
        launchOptions: {
          executablePath: findBrowser('firefox'),
          downloadsPath: FIREFOX_DOWNLOADS,
          firefoxUserPrefs: { 'network.dns.localDomains': `${PLAIN_HOST},${CLASS_HOST}` },
        },
      },
    },
  ],
});
