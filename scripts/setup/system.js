import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = realpathSync(fileURLToPath(new URL('../..', import.meta.url)));
export const IS_WINDOWS = process.platform === 'win32';

/** Something that only the person at the keyboard can put right. */
export class SetupError extends Error {}

/** @param {() => void} steps */
export function explainingFailure(steps) {
  try {
    steps();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    console.error(`\n${error.message}\n`);
    process.exitCode = 1;
  }
}

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function findOnPath(name) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .filter(Boolean)
    .map((folder) => join(folder, IS_WINDOWS ? `${name}.exe` : name))
    .find((file) => existsSync(file));
}

/**
 * Runs a program in the checkout. All it prints goes to stderr, since `npm pack` answers on stdout.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(program, args, options) {
  const { status } = spawnSync(program, args, { cwd: ROOT, stdio: ['ignore', 2, 2], ...options });
  if (status !== 0) {
    throw new SetupError(`\`${[program, ...args].join(' ')}\` failed. Its own message is above.`);
  }
}

/** @param {string[]} args */
export function npm(...args) {
  // Settings of the npm that started us, such as --global, must not steer this one.
  const inherited = /^npm_config_(global|location|prefix|local_prefix|dry_run|json)$/i;
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !inherited.test(name)),
  );
  // On Windows npm is a batch file, which only a shell can start.
  if (IS_WINDOWS) run(['npm', ...args].join(' '), [], { env, shell: true });
  else run('npm', args, { env });
}
