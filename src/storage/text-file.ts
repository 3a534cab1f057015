import { describeSize } from '#common/limits.ts';
import { refuse, type Reading } from './reading.ts';

/** Notepad's "ANSI" is GBK on Chinese Windows, and Windows-1252 on Western Windows. */
export type Encoding = 'gbk' | 'windows-1252' | 'utf-8' | 'utf-16le' | 'utf-16be';

/** Whether a text has what no one types, so that its owner must be asked for the encoding. */
export function isGarbled(text: string): boolean {
  return text.includes('\uFFFD') || text.includes('\0');
}

const UNREADABLE = refuse({
  en: 'This could not be read. It may be a folder, or on a drive that has been unplugged.',
  zh: '读不出来。它可能是一个文件夹，也可能所在的 U 盘已经拔掉了。',
});

/** The browser obeys a byte-order mark, and gives U+FFFD for bytes that the encoding lacks. */
export async function readTextFile(
  file: File,
  maxBytes: number,
  encoding: Encoding = 'utf-8',
): Promise<Reading<{ text: string }>> {
  if (file.size > maxBytes) {
    const [size, limit] = [describeSize(file.size), describeSize(maxBytes)];
    return refuse({
      en: `This file is too large: it is ${size}, and the limit is ${limit}.`,
      zh: `文件太大了：它有 ${size}，上限是 ${limit}。`,
    });
  }
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ ok: true, text: reader.result as string });
    reader.onerror = () => resolve(UNREADABLE);
    reader.readAsText(file, encoding);
  });
}
