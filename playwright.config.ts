import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/setup/browsers.js';
import { FIREFOX_DOWNLOADS } from './tests/browser/support/downloads.ts';
import { CHROMIUM_FLAGS } from './tests/browser/support/chromium.ts';
import { localOrigin, PLAIN_HOST } from './tests/browser/support/origins.ts';

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

// Workers read this file again, and inherit the port through the environment.
process.env.SITE_PORT ??= String(await freePort());

export default defineConfig({
  testDir: 'tests/browser',
  workers: 1,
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
        command: `node cli/tiny-game-lab.js --port ${process.env.SITE_PORT}`,
        port: Number(process.env.SITE_PORT),
      },
  projects: [
    {
      name: 'chromium',
      use: {
        launchOptions: {
          executablePath: findBrowser('chromium'),
          args: [...CHROMIUM_FLAGS, `--host-resolver-rules=MAP ${PLAIN_HOST} localhost`],
        },
      },
    },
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
          firefoxUserPrefs: { 'network.dns.localDomains': PLAIN_HOST },
        },
      },
    },
  ],
});
