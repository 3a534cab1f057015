import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { findOnPath, IS_WINDOWS, ROOT, run, SetupError } from './system.js';

const OWN_FOLDER = join(ROOT, '.tools', 'node');
const OWN_NODE = join(OWN_FOLDER, 'bin', 'node');
// npm scripts and npx look here first, so a link here gives them all the newer Node.
const LINK = join(ROOT, 'node_modules', '.bin', 'node');

/**
 * For each major version, the oldest minor and patch that every package accepts.
 * @type {Record<number, number[] | undefined>}
 */
const OLDEST = { 22: [23, 4], 24: [16, 0], 26: [3, 0] };
const NEWEST_MAJOR = 26;

/**
 * A test holds this to the `engines` of the locked packages.
 * @param {string} version such as `v24.16.0`
 * @returns {boolean}
 */
export function canBuildWith(version) {
  const [major = 0, minor = 0, patch = 0] = version.match(/\d+/g)?.map(Number) ?? [];
  const oldest = OLDEST[major];
  if (!oldest) return major > NEWEST_MAJOR;
  return minor > oldest[0] || (minor === oldest[0] && patch >= oldest[1]);
}

/**
 * @param {string} node
 * @returns {boolean}
 */
function isUsable(node) {
  return canBuildWith(spawnSync(node, ['--version'], { encoding: 'utf8' }).stdout ?? '');
}

function download() {
  const micromamba = IS_WINDOWS ? undefined : (process.env.MAMBA_EXE ?? findOnPath('micromamba'));
  if (!micromamba) {
    throw new SetupError(
      `Building Tiny Game Lab needs Node 22 (from 22.23.4), 24 (from 24.16) or 26.3 and later, and this is ${process.version}.\n` +
        'Install the latest Node 24 from https://nodejs.org and run the command again.',
    );
  }
  console.error(`Node ${process.version} cannot build the site. Putting Node 24 in .tools/…`);
  rmSync(OWN_FOLDER, { recursive: true, force: true });
  run(micromamba, [
    'create',
    '-y',
    '-q',
    '-p',
    OWN_FOLDER,
    '-c',
    'conda-forge',
    'nodejs>=24.16,<25',
  ]);
}

export function ensureNode() {
  // Not this process's version: it may have started from a link that `npm ci` has since removed.
  if (isUsable('node') || isUsable(LINK)) return;
  if (!isUsable(OWN_NODE)) download();
  mkdirSync(dirname(LINK), { recursive: true });
  rmSync(LINK, { force: true });
  symlinkSync(relative(dirname(LINK), OWN_NODE), LINK);
}
