import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findOnPath, run, SetupError } from './system.js';

const BROWSERS = {
  chromium: {
    title: 'Chrome, Edge or Chromium',
    setting: 'CHROMIUM_PATH',
    debian: 'chromium',
    commands: ['chromium', 'google-chrome', 'chromium-browser', 'microsoft-edge'],
    mac: ['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
      (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
    ),
    windows: ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'],
  },
  firefox: {
    title: 'Firefox',
    setting: 'FIREFOX_PATH',
    debian: 'firefox-esr',
    commands: ['firefox-esr', 'firefox'],
    mac: ['/Applications/Firefox.app/Contents/MacOS/firefox'],
    windows: ['Mozilla Firefox/firefox.exe'],
  },
};
/** @typedef {keyof typeof BROWSERS} BrowserName */

/**
 * @param {BrowserName} name
 * @returns {string | undefined} the browser's program, if it is installed
 */
export function findBrowser(name) {
  const { setting, commands, mac, windows } = BROWSERS[name];
  const chosen = process.env[setting];
  if (chosen && !existsSync(chosen)) {
    throw new SetupError(`${setting} is set to ${chosen}, but there is no such file.`);
  }
  const programFolders = ['ProgramFiles', 'ProgramFiles(x86)', 'LOCALAPPDATA'].flatMap(
    (variable) => process.env[variable] ?? [],
  );
  return [
    chosen,
    ...commands.map(findOnPath),
    ...mac,
    ...windows.flatMap((path) => programFolders.map((folder) => join(folder, path))),
  ].find((file) => file && existsSync(file));
}

// Chromium with no window around it: the browser tests take half as long.
const HEADLESS_SHELL = 'chromium-headless-shell';

/** @returns {string | undefined} the Chromium that the browser tests drive */
export function findTestChromium() {
  return (!process.env.CHROMIUM_PATH && findOnPath(HEADLESS_SHELL)) || findBrowser('chromium');
}

// Tests of what fits need a Chinese font, and a Latin one as wide as readers' Arial.
const FONTS = { 'fonts-noto-cjk': ':lang=zh-cn', 'fonts-liberation': 'Liberation Sans' };

/** @returns {string[]} Debian's packages for the fonts that are not installed */
function missingFonts() {
  return Object.entries(FONTS)
    .filter(([, pattern]) => !spawnSync('fc-list', [pattern], { encoding: 'utf8' }).stdout)
    .map(([name]) => name);
}

export function ensureBrowsers() {
  const names = /** @type {BrowserName[]} */ (Object.keys(BROWSERS));
  const missing = names.filter((name) => !findBrowser(name)).map((name) => BROWSERS[name]);

  if (process.getuid?.() === 0 && findOnPath('apt-get')) {
    const packages = [...missing.map(({ debian }) => debian), ...missingFonts()];
    // Only Debian packages the shell, so it goes only with Debian's own Chromium.
    const isDebians = [undefined, '/usr/bin/chromium'].includes(findBrowser('chromium'));
    if (isDebians && !findOnPath(HEADLESS_SHELL)) packages.push(HEADLESS_SHELL);
    if (packages.length === 0) return;
    console.error(`Installing ${packages.join(', ')} for the browser tests…`);
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    run('apt-get', ['update', '-qq'], { env });
    run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], { env });
  } else if (missing.length > 0) {
    const advice = missing.map(
      ({ title, setting }) => `  Install ${title}, or set ${setting} to where it is.`,
    );
    throw new SetupError(['The browser tests lack a browser.', ...advice].join('\n'));
  }
}
