import { execSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { filesIn } from '../../../src/build/built-site.ts';
import { openWithEditor } from '../support/editor.ts';
import { LESSON, RIGHT, runCode } from '../support/work.ts';

let folder: string;
let command: ChildProcess | undefined;
let origin: string;

test.describe.configure({ mode: 'serial' });

test.beforeAll(async () => {
  test.setTimeout(600_000);
  folder = mkdtempSync(join(tmpdir(), '七年级 tgl-'));
  const tarball = execSync(`npm pack --silent --ignore-scripts --pack-destination "${folder}"`);
  writeFileSync(join(folder, 'package.json'), '{}');
  execSync(`npm install --silent --offline ./${String(tarball).trim()}`, { cwd: folder });
  const program = join(folder, 'node_modules/tiny-game-lab/cli/tiny-game-lab.js');
  command = spawn(process.execPath, [program, '--port', '0'], { cwd: folder });
  const [banner] = await once(command.stdout!, 'data');
  origin = /http:\/\/localhost:\d+/.exec(String(banner))![0];
});

test.afterAll(async () => {
  if (command?.kill()) await once(command, 'exit');
  rmSync(folder, { recursive: true });
});

test('the package installs with no network, and serves the lessons', async ({ page }) => {
  await openWithEditor(page, origin + LESSON, 'light');
  expect(await runCode(page, RIGHT)).toBe('passed');
  expect(await (await fetch(`${origin}/licences.txt`)).text()).toMatch(/^compression \d/m);
});

test('forty first visits at once all get every file whole', async () => {
  const files = [
    'zh/blocks/rotate/index.html',
    'workers/blocks/rotate.js',
    ...filesIn('dist').filter((file) => file.startsWith('_astro/')),
  ].map((path) => ({ path, bytes: readFileSync(join('dist', path)) }));

  async function visit(): Promise<string[]> {
    const faults: string[] = [];
    for (const { path, bytes } of files) {
      const reply = await fetch(`${origin}/${path}`);
      if (!bytes.equals(Buffer.from(await reply.arrayBuffer()))) faults.push(path);
    }
    return faults;
  }
  expect((await Promise.all(Array.from({ length: 40 }, visit))).flat()).toEqual([]);
});
