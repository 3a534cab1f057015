import { spawnSync } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { unzipSync } from 'fflate';
import { SOURCE_FILE } from '#common/site-files.ts';

/** Unpacks the source that the built site offers into a new folder, which shares our packages. */
export function unpackSource(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'tgl-')));
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(join('dist', SOURCE_FILE))))) {
    const file = join(folder, name.replace('tiny-game-lab/', ''));
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, bytes);
  }
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  return folder;
}

/** Runs a command line there, as someone at a terminal would, and not as a part of this test run. */
export function runIn(folder: string, command: string) {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(SITE_|TEST_|PW)/.test(name)),
  );
  const { status, stdout, stderr } = spawnSync(command, {
    cwd: folder,
    env,
    shell: true,
    encoding: 'utf8',
  });
  return { status, output: stdout + stderr };
}
