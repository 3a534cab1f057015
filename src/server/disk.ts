import { existsSync, readFileSync } from 'node:fs';
import { mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Refusal } from './refusal.ts';
import { Turns } from './turns.ts';

const UNFINISHED = '.part';

export const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

/** Puts a failure of the disk into words. Any other error is given back as it is. */
export function explainDisk(error: unknown): unknown {
  const code = codeOf(error);
  if (!code || error instanceof Refusal) return error;
  if (code === 'ENOSPC' || code === 'EDQUOT') {
    return new Refusal(
      507,
      'The disk that holds the class folder is full. Make room on it.',
      '存放班级文件夹的磁盘满了，请腾出一些空间。',
    );
  }
  if (['EROFS', 'EACCES', 'EPERM'].includes(code)) {
    return new Refusal(
      507,
      'The class folder is read-only, or this user may not use it.',
      '班级文件夹是只读的，或者当前用户没有权限使用它。',
    );
  }
  return new Refusal(
    507,
    `The class folder cannot be used: the system says ${code}.`,
    `班级文件夹用不了，系统报告的错误是 ${code}。`,
  );
}

/** Undefined if there is no such file. It blocks, which costs less than four trips to a thread. */
export function readIfThere(path: string): string | undefined {
  try {
    return new TextDecoder().decode(readFileSync(path));
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}

async function flush(path: string, flags: 'w' | 'r', text?: string): Promise<void> {
  const file = await open(path, flags, 0o600);
  try {
    if (text !== undefined) await file.writeFile(text);
    await file.sync();
  } finally {
    await file.close();
  }
}

const folderTurns = new Turns();
const nextFlushes = new Map<string, Promise<void>>();

/** Files that are waiting for their folder to be flushed share one flush. */
function flushFolder(path: string): Promise<void> {
  const next =
    nextFlushes.get(path) ??
    folderTurns.take(path, () => {
      nextFlushes.delete(path);
      return flush(path, 'r');
    });
  nextFlushes.set(path, next);
  return next;
}

export async function makeFolder(path: string): Promise<void> {
  await mkdir(path, { recursive: true, mode: 0o700 });
}

/** Whenever the power goes, the file is whole: the old one or, once this has settled, the new. */
export async function writeWhole(path: string, text: string): Promise<void> {
  const unfinished = path + UNFINISHED;
  if (!existsSync(dirname(path))) await makeFolder(dirname(path));
  try {
    await flush(unfinished, 'w', text);
    await rename(unfinished, path);
  } catch (error) {
    await rm(unfinished, { force: true }).catch(() => undefined);
    throw error;
  }
  // The new name is the folder's to keep. Windows has no way to flush a folder.
  if (process.platform !== 'win32') await flushFolder(dirname(path));
}

/** Removes a file, and whatever a power cut left of its next version. */
export async function removeWhole(path: string): Promise<void> {
  for (const each of [path, path + UNFINISHED]) await rm(each, { force: true });
}
