// Walks the main path (read, play, edit, Run, present) in browsers other than Chromium.
import { once } from 'node:events';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createSiteServer } from '../../cli/server.js';
import { findBrowser } from '../setup/browsers.js';
import { findOnPath, ROOT } from '../setup/system.js';
import { Driver, KEYS, until } from './webdriver.js';

const OLD = join(ROOT, '.tools/firefox-115/bin');
const PICTURES = join(ROOT, 'test-results/browsers');
const INSTALL = `Install the browsers first. On Debian:
  apt-get install firefox-esr webkit2gtk-driver xvfb xauth libdbus-glib-1-2
  micromamba create -p .tools/firefox-115 -c conda-forge firefox=115 geckodriver`;
const ANSWER = 'const rotate = (p: Grid) => [2, 1, 0].map((c) => p.map((r) => r[c]));';

/** @param {string | undefined} binary */
const firefox = (binary) => ({
  command: [join(OLD, 'geckodriver')],
  capabilities: { 'moz:firefoxOptions': { binary, args: ['-headless'] } },
});
const BROWSERS = {
  firefox: firefox(findBrowser('firefox')),
  'firefox-115': firefox(join(OLD, 'FirefoxApp/firefox')),
  webkit: {
    command: ['xvfb-run', '-a', '-s', '-screen 0 1400x900x24', 'WebKitWebDriver'],
    capabilities: {},
  },
};

/**
 * @param {Driver} driver
 * @param {string} lesson
 * @param {string} name
 */
async function walk(driver, lesson, name) {
  const picture = () => driver.run('return document.querySelector(".game canvas").toDataURL()');
  /** @param {string} code */
  async function run(code) {
    await driver.run('const it = document.querySelector("[data-editor]"); it.focus(); it.select()');
    await driver.type(code);
    await driver.click('[data-action="run"]');
  }

  await driver.send('POST', '/url', { url: `${lesson}?editor=light` });
  await driver.find('[data-status="ready"]');
  await driver.click('tgl-figure[data-live] .figure-controls button');

  await driver.click('.game-stage');
  await driver.type(KEYS.up + ' ');
  await until('a score', () =>
    driver.run('return document.querySelector(".game-counters dd").textContent === "12"'),
  );

  await run('function rotate(p) { while (true) {} }');
  await driver.find('[data-runs="1"][data-status="failed"] [data-problem="endless-loop"]');
  await run('const rotate = (p) => p[3][0];');
  await driver.find('[data-runs="2"][data-status="failed"] [data-problem="past-end"]');
  await run(ANSWER);
  await driver.find('[data-runs="3"][data-status="passed"] .game-stage:focus');
  const before = await picture();
  await driver.type(KEYS.up);
  await until('the piece to turn', async () => (await picture()) !== before);
  writeFileSync(
    join(PICTURES, `${name}.png`),
    String(await driver.send('GET', '/screenshot')),
    'base64',
  );

  await driver.send('POST', '/url', { url: `${lesson}?present` });
  await driver.find('html[data-slide="1"]');
  await driver.type(KEYS.pageDown);
  await driver.find('html[data-slide="2"]');
}

if (!existsSync(OLD) || !findOnPath('WebKitWebDriver') || !findOnPath('xvfb-run')) {
  console.error(INSTALL);
  process.exit(1);
}
mkdirSync(PICTURES, { recursive: true });
const server = createSiteServer(join(ROOT, 'dist')).listen(0, '127.0.0.1').unref();
await once(server, 'listening');
const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());

for (const [name, { command, capabilities }] of Object.entries(BROWSERS)) {
  if (process.argv.length > 2 && !process.argv.includes(name)) continue;
  const driver = new Driver();
  try {
    await driver.start(command, capabilities);
    await walk(driver, `http://127.0.0.1:${port}/zh/blocks/rotate/`, name);
    console.log(`${name} ${driver.version}: passed`);
  } catch (error) {
    console.log(`${name} ${driver.version}: FAILED. ${error}`);
    process.exitCode = 1;
  } finally {
    await driver.stop();
  }
}
