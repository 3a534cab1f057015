// Walks the main path (read, play, edit, Run, present) in browsers that Playwright cannot drive.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Builder, By, Key, until } from 'selenium-webdriver';
import { createSiteServer } from '../cli/server.js';
import { findBrowser } from './setup/browsers.js';
import { findOnPath, ROOT } from './setup/system.js';

// The package keeps this in a folder, and its types in a file, so `import` cannot find both.
const { DriverService } = /** @type {typeof import('selenium-webdriver/remote.js')} */ (
  createRequire(import.meta.url)('selenium-webdriver/remote')
);

const OLD = join(ROOT, '.tools/firefox-115/bin');
const PICTURES = join(ROOT, 'test-results/browsers');
const INSTALL = `Install the browsers first. On Debian:
  apt-get install firefox-esr webkit2gtk-driver xvfb xauth libdbus-glib-1-2
  micromamba create -p .tools/firefox-115 -c conda-forge firefox=115 geckodriver`;
const PATIENCE_MS = 40_000;
const ANSWER = 'const rotate = (p: Grid) => [2, 1, 0].map((c) => p.map((r) => r[c]));';

/** @param {string | undefined} binary */
const firefox = (binary) => ({
  program: join(OLD, 'geckodriver'),
  capabilities: { browserName: 'firefox', 'moz:firefoxOptions': { binary, args: ['-headless'] } },
});
const BROWSERS = {
  firefox: firefox(findBrowser('firefox')),
  'firefox-115': firefox(join(OLD, 'FirefoxApp/firefox')),
  webkit: {
    program: findOnPath('WebKitWebDriver') ?? '',
    capabilities: { browserName: 'MiniBrowser' },
  },
};

/**
 * @param {import('selenium-webdriver').WebDriver} driver
 * @param {string} lesson
 * @param {string} name
 */
async function walk(driver, lesson, name) {
  /** @param {string} selector */
  const find = (selector) => driver.wait(until.elementLocated(By.css(selector)), PATIENCE_MS);
  /** @param {string} keys typed into whatever has the focus */
  const type = (keys) => driver.actions({ async: true }).sendKeys(keys).perform();
  const picture = () =>
    driver.executeScript('return document.querySelector(".game canvas").toDataURL()');
  /** @param {string} code */
  async function run(code) {
    await driver.executeScript(
      'const it = document.querySelector("[data-editor]"); it.focus(); it.select()',
    );
    await type(code);
    await find('[data-action="run"]').click();
  }

  await driver.get(`${lesson}?editor=light`);
  await find('[data-status="ready"]');
  await find('tgl-figure[data-live] .figure-controls button').click();

  await find('.game-stage').click();
  await type(Key.ARROW_UP + ' ');
  await driver.wait(until.elementTextIs(await find('.game-counters dd'), '12'), PATIENCE_MS);

  await run('function rotate(p) { while (true) {} }');
  await find('[data-runs="1"][data-status="failed"] [data-problem="endless-loop"]');
  await run('const rotate = (p) => p[3][0];');
  await find('[data-runs="2"][data-status="failed"] [data-problem="past-end"]');
  await run(ANSWER);
  await find('[data-runs="3"][data-status="passed"] .game-stage:focus');
  const before = await picture();
  await type(Key.ARROW_UP);
  await driver.wait(
    async () => (await picture()) !== before,
    PATIENCE_MS,
    'The piece did not turn.',
  );
  writeFileSync(join(PICTURES, `${name}.png`), await driver.takeScreenshot(), 'base64');

  await driver.get(`${lesson}?present`);
  await find('html[data-slide="1"]');
  await type(Key.PAGE_DOWN);
  await find('html[data-slide="2"]');
}

if (!existsSync(OLD) || !BROWSERS.webkit.program) {
  console.error(INSTALL);
  process.exit(1);
}
// WebKit has no headless mode, so with no screen this script starts again on a virtual one.
if (!process.env.DISPLAY) {
  const screen = ['-a', '-s', '-screen 0 1400x900x24'];
  const { status, error } = spawnSync('xvfb-run', [...screen, ...process.argv], {
    stdio: 'inherit',
  });
  if (error) console.error(INSTALL);
  process.exit(status ?? 1);
}
mkdirSync(PICTURES, { recursive: true });
const server = createSiteServer(join(ROOT, 'dist')).listen(0, '127.0.0.1').unref();
await once(server, 'listening');
const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());

for (const [name, { program, capabilities }] of Object.entries(BROWSERS)) {
  if (process.argv.length > 2 && !process.argv.includes(name)) continue;
  const service = new DriverService.Builder(program).setLoopback(true).build();
  let driver;
  try {
    driver = await new Builder()
      .usingServer(await service.start())
      .withCapabilities(capabilities)
      .build();
    await driver.manage().window().setRect({ width: 1366, height: 860 });
    await walk(driver, `http://127.0.0.1:${port}/zh/blocks/rotate/`, name);
    console.log(`${name} ${(await driver.getCapabilities()).getBrowserVersion()}: passed`);
  } catch (error) {
    console.log(`${name}: FAILED. ${error}`);
    process.exitCode = 1;
  } finally {
    await driver?.quit();
    await service.kill();
  }
}
