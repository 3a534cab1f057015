import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { npm, ROOT } from './system.js';

/** @param {string} file */
const readJson = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {});

/**
 * Whether node_modules holds every package of the lock file, at its version.
 * @param {string} root
 * @returns {boolean}
 */
export function hasPackages(root) {
  /** @type {Record<string, { version: string, optional?: boolean }>} */
  const locked = readJson(join(root, 'package-lock.json')).packages;
  return Object.entries(locked).every(
    ([path, { version, optional }]) =>
      path === '' || optional || readJson(join(root, path, 'package.json')).version === version,
  );
}

export function ensurePackages() {
  if (hasPackages(ROOT)) return;
  console.error('Installing packages…');
  // The warnings would be about an old Node, which the next step replaces.
  npm('ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error');
}
