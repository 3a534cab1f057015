import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { satisfies } from 'semver';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findBrowser } from '../../../scripts/setup/browsers.js';
import { canBuildWith } from '../../../scripts/setup/node.js';
import { hasPackages } from '../../../scripts/setup/packages.js';

test('set-up accepts just the Node versions that every package does', () => {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  const ranges = Object.values<{ optional?: boolean; engines?: { node?: string } }>(packages)
    .filter(({ optional }) => !optional)
    .flatMap(({ engines }) => engines?.node ?? []);
  const edges = [...new Set(ranges.join(' ').match(/\b2\d\.\d+\.\d+/g))];
  for (const version of [...edges, '22.23.3', '23.11.0', '24.15.9', '25.9.0', '26.2.9', '28.0.0']) {
    const isAccepted = ranges.every((range) => satisfies(version, range));
    expect(canBuildWith(`v${version}\n`), version).toBe(isAccepted);
  }
  expect(['', 'v25.9.0', 'v24.16.0'].map(canBuildWith)).toEqual([false, false, true]);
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
