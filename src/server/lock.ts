import { readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { codeOf } from './disk.ts';
import { Refusal } from './refusal.ts';

const TOUCH_MS = 2000;
/** A process id means nothing on another PC, or after a power cut. A lock's age does. */
const STALE_MS = 15_000;

export interface Lock {
  /** Throws if another server took the folder while this PC slept. */
  check(): void;
  release(): void;
}

const inUse = (): Refusal =>
  new Refusal(
    507,
    'Another Tiny Game Lab is using the class folder. Close that one, or choose another folder with --data.',
    '另一个 Tiny Game Lab 正在使用这个班级文件夹。请先关掉它，或者用 --data 换一个文件夹。',
  );

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

function isHeld(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || Math.abs(Date.now() - stats.mtimeMs) > STALE_MS) return false;
  const [pid, host] = readFileSync(path, 'utf8').split('\n');
  return host !== hostname() || isRunning(Number(pid));
}

/** Keeps a second server out of a folder. */
export function lockFolder(folder: string): Lock {
  const path = join(folder, 'in-use.lock');
  const mine = `${process.pid}\n${hostname()}\n`;
  if (isHeld(path)) throw inUse();
  rmSync(path, { force: true });
  try {
    writeFileSync(path, mine, { flag: 'wx' });
  } catch (error) {
    if (codeOf(error) === 'EEXIST') throw inUse();
    rmSync(path, { force: true });
    throw error;
  }

  let wasLost = false;
  /** It looks each time: on waking, a save can come before the timer does. */
  function isLost(): boolean {
    try {
      wasLost ||= readFileSync(path, 'utf8') !== mine;
      if (!wasLost) utimesSync(path, new Date(), new Date());
    } catch {
      // The next save meets the same trouble, and reports it.
    }
    return wasLost;
  }
  const timer = setInterval(isLost, TOUCH_MS).unref();

  return {
    check() {
      if (isLost()) throw inUse();
    },
    release() {
      clearInterval(timer);
      if (!isLost()) rmSync(path, { force: true });
    },
  };
}
