import { describeSize } from '#common/limits.ts';
import type { Words } from '#common/words.ts';
import { refuse, type Reading } from './reading.ts';

/** chardet's score for UTF-8 with a few characters beyond ASCII, none of them malformed. */
const VALID = 80;

const PROBLEMS = {
  unreadable: {
    en: 'This could not be read. It may be a folder, or on a drive that has been unplugged.',
    zh: '读不出来。它可能是一个文件夹，也可能所在的 U 盘已经拔掉了。',
  },
  notLoaded: {
    en: 'The part of this page that reads files did not load. Check the connection and reload.',
    zh: '页面上负责读文件的部分没加载出来。请检查网络后刷新。',
  },
  encoding: {
    en: 'This browser cannot read this file as text. If it is text, save it as UTF-8 and try again.',
    zh: '浏览器没法把这个文件当作文本来读。如果它确实是文本，请另存为 UTF-8 编码再试。',
  },
} satisfies Record<string, Words>;

export async function readTextFile(
  file: File,
  maxBytes: number,
): Promise<Reading<{ text: string }>> {
  if (file.size > maxBytes) {
    const [size, limit] = [describeSize(file.size), describeSize(maxBytes)];
    return refuse({
      en: `This file is too large: it is ${size}, and the limit is ${limit}.`,
      zh: `文件太大了：它有 ${size}，上限是 ${limit}。`,
    });
  }
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return refuse(PROBLEMS.unreadable);
  const chardet = await import('chardet').catch(() => undefined);
  if (!chardet) return refuse(PROBLEMS.notLoaded);
  const bytes = new Uint8Array(buffer);
  const guesses = chardet.analyse(bytes);
  // Version 1 work files are UTF-8, and English comments can outscore a short Chinese name.
  const best = guesses.find(({ name, confidence }) => name === 'UTF-8' && confidence >= VALID);
  try {
    return { ok: true, text: new TextDecoder((best ?? guesses[0])?.name).decode(bytes) };
  } catch {
    return refuse(PROBLEMS.encoding);
  }
}
