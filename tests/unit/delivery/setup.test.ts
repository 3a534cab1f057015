import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findBrowser } from '../../../scripts/setup/browsers.js';
import { canBuildWith } from '../../../scripts/setup/node.js';
import { hasPackages } from '../../../scripts/setup/packages.js';

test.each([
  ['', false],
  ['v20.20.2', false],
  ['v22.23.3', false],
  ['v22.23.4', true],
  ['v22.24.0', true],
  ['v23.11.0', false],
  ['v24.0.0\n', true],
])('Node %j can build: %s', (version, expected) => {
  expect(canBuildWith(version)).toBe(expected);
});

test('packages are installed when one is missing or stale, and not for another system’s', () => {
  const root = mkdtempSync(join(tmpdir(), 'tgl-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const packages = {
    '': { version: '1.0.0' },
    'node_modules/needed': { version: '2.0.0' },
    'node_modules/mac-only': { version: '2.0.0', optional: true },
  };
  writeFileSync(join(root, 'package-lock.json'), JSON.stringify({ packages }));
  expect(hasPackages(root)).toBe(false);

  mkdirSync(join(root, 'node_modules/needed'), { recursive: true });
  const manifest = join(root, 'node_modules/needed/package.json');
  writeFileSync(manifest, '{"version":"1.9.0"}');
  expect(hasPackages(root)).toBe(false);
  writeFileSync(manifest, '{"version":"2.0.0"}');
  expect(hasPackages(root)).toBe(true);
});

test('a browser can be named by a setting, and a wrong one is explained', () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv('CHROMIUM_PATH', process.execPath);
  expect(findBrowser('chromium')).toBe(process.execPath);
  vi.stubEnv('CHROMIUM_PATH', join(tmpdir(), 'no-such-browser'));
  expect(() => findBrowser('chromium')).toThrow('CHROMIUM_PATH is set to');
});
