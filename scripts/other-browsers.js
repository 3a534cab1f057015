// Walks the main path (a lesson, the studio, a class) in browsers that Playwright cannot drive.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Builder } from 'selenium-webdriver';
import { startClass } from '../tests/browser/support/class-command.ts';
import { walkClass, walkLesson, walkStudio } from './other-browsers/paths.js';
import { Visitor } from './other-browsers/visitor.js';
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

for (const [name, { program, capabilities }] of Object.entries(BROWSERS)) {
  if (process.argv.length > 2 && !process.argv.includes(name)) continue;
  const service = new DriverService.Builder(program).setLoopback(true).build();
  const folder = mkdtempSync(join(tmpdir(), 'class-'));
  const server = await startClass(folder);
  let driver;
  try {
    driver = await new Builder()
      .usingServer(await service.start())
      .withCapabilities(capabilities)
      .build();
    await driver.manage().window().setRect({ width: 1366, height: 860 });
    const visitor = new Visitor(driver, `${server.origin}/zh/`, join(PICTURES, name));
    try {
      for (const walk of [walkLesson, walkStudio, walkClass]) await walk(visitor);
    } finally {
      await visitor.photograph('end');
    }
    console.log(`${name} ${(await driver.getCapabilities()).getBrowserVersion()}: passed`);
  } catch (error) {
    console.log(`${name}: FAILED.`, error);
    process.exitCode = 1;
  } finally {
    await driver?.quit();
    await service.kill();
    await server.kill();
    rmSync(folder, { recursive: true });
  }
}
