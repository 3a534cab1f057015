import { describeSize } from '#common/limits.ts';
import { refuse, type Reading } from './reading.ts';

function utf16Kind(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no mark, UTF-16 shows itself by the zero half of each ASCII character.
  const sample = bytes.subarray(0, 1024);
  const zeros = [0, 0];
  sample.forEach((byte, index) => {
    if (byte === 0 && sample[index ^ 1] !== 0) zeros[index % 2]++;
  });
  if (Math.max(...zeros) <= sample.length / 16) return undefined;
  return zeros[1] >= zeros[0] ? 'utf-16le' : 'utf-16be';
}

function decodeStrictly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Reads text in any encoding that Notepad saves on a Chinese or Western PC. */
export function decodeText(bytes: Uint8Array): string {
  const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  const known = marked ? 'utf-8' : utf16Kind(bytes);
  const text = known
    ? new TextDecoder(known).decode(bytes)
    : (decodeStrictly(bytes, 'utf-8') ??
      decodeStrictly(bytes, 'gb18030') ??
      new TextDecoder('windows-1252').decode(bytes));
  // A file that was converted twice has a second mark.
  return text.replace(/^\uFEFF+/, '');
}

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
  try {
    return { ok: true, text: decodeText(new Uint8Array(await file.arrayBuffer())) };
  } catch {
    return refuse({
      en: 'This could not be read. It may be a folder, or on a drive that has been unplugged.',
      zh: '读不出来。它可能是一个文件夹，也可能所在的 U 盘已经拔掉了。',
    });
  }
}
