/** A link's fragment is `share=<version>.<length>.<packed><checksum>`. See docs/storage.md. */
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { describeSize, isLargerThan, MAX_CODE_BYTES } from '#common/limits.ts';
import type { Words } from '#common/words.ts';
import { parseJson } from './entry.ts';
import { LINK_MARK } from './link-mark.ts';
import { refuse, type Reading } from './reading.ts';
import { tidyName } from './work.ts';

export interface Shared {
  code: string;
  seed?: number;
  /** Whose answer this is, when the class table made the link. */
  from?: string;
}

const VERSION = 1;
const CHECKSUM_LENGTH = 8;
const MAX_UNPACKED_BYTES = MAX_CODE_BYTES + 1024;
const MAX_PACKED_LENGTH = MAX_UNPACKED_BYTES * 1.5;
/** Deflate swells a slice about a thousandfold at most, so little is unpacked past the limit. */
const SLICE_BYTES = 64;

const Details = v.object({
  seed: v.optional(v.pipe(v.number(), v.safeInteger())),
  from: v.optional(v.pipe(v.string(), v.transform(tidyName))),
});

const LIMIT = describeSize(MAX_CODE_BYTES);
export const LINK_PROBLEMS = {
  tooLarge: {
    en: `That is too much code for a link: the limit is ${LIMIT}.`,
    zh: `代码太长了：一个链接最多能带 ${LIMIT} 的代码。`,
  },
  cutOff: {
    en: 'This link is cut off: its end is missing. Ask for it again, and copy all of it.',
    zh: '这个链接不完整，末尾被截断了。请再要一次，并把它完整地复制下来。',
  },
  damaged: {
    en: 'This link is damaged: some of its letters have changed. Ask for it again.',
    zh: '这个链接损坏了，其中有些字符变了样。请再要一次。',
  },
  newer: {
    en: 'A newer version of Tiny Game Lab made this link. Open it in that version.',
    zh: '这个链接来自更新版本的 Tiny Game Lab，请用新版本打开。',
  },
} satisfies Record<string, Words>;

/** FNV-1a, in hex. It also ends a link with a letter or digit, which no chat program trims. */
function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (const letter of text) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(16).padStart(CHECKSUM_LENGTH, '0');
}

/** Wraps deflated bytes as a fragment. */
export function seal(bytes: Uint8Array): string {
  const base64 = btoa(strFromU8(bytes, true));
  const packed = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${LINK_MARK}=${VERSION}.${packed.length}.${packed}${checksum(packed)}`;
}

export function packLink({ code, seed, from }: Shared): Reading<{ fragment: string }> {
  if (isLargerThan(code, MAX_CODE_BYTES)) return refuse(LINK_PROBLEMS.tooLarge);
  const text = `${JSON.stringify({ seed, from: from && tidyName(from) })}\n${code}`;
  return { ok: true, fragment: seal(deflateSync(strToU8(text), { level: 9 })) };
}

/** Gives up, with undefined, as soon as the text passes the limit. Throws on damaged data. */
function inflateWithinLimit(packed: string): string | undefined {
  const bytes = strToU8(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), true);
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let [text, size] = ['', 0];
  const inflate = new Inflate((chunk, last) => {
    size += chunk.length;
    text += decoder.decode(chunk, { stream: !last });
  });
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
    inflate.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
    if (size > MAX_UNPACKED_BYTES) return undefined;
  }
  return text;
}

function unpack(packed: string): Reading<{ shared: Shared }> {
  try {
    const text = inflateWithinLimit(packed);
    if (text === undefined) return refuse(LINK_PROBLEMS.tooLarge);
    const lineEnd = text.indexOf('\n');
    const code = text.slice(lineEnd + 1);
    if (isLargerThan(code, MAX_CODE_BYTES)) return refuse(LINK_PROBLEMS.tooLarge);
    const details = v.parse(Details, parseJson(text.slice(0, lineEnd + 1)));
    return { ok: true, shared: { code, ...details } };
  } catch {
    return refuse(LINK_PROBLEMS.damaged);
  }
}

/** Reads a fragment for which `isSharedLink` holds. */
export function unpackLink(fragment: string): Reading<{ shared: Shared }> {
  // Mail wraps long lines, and some programs escape the '='.
  const text = fragment.replace(/\s|%20|%0[AD]/gi, '').replace(/%3D/i, '=');
  const rest = text.slice(LINK_MARK.length + 1);
  if (Number(/^(\d+)\./.exec(rest)?.[1]) > VERSION) return refuse(LINK_PROBLEMS.newer);
  // Whatever follows the link's own letters, such as a full stop, is left out.
  const parts = /^1\.(\d+)\.([\w-]*)/.exec(rest);
  if (!parts) return refuse(LINK_PROBLEMS[/^(1(\.\d*)?)?$/.test(rest) ? 'cutOff' : 'damaged']);

  const [length, body] = [Number(parts[1]), parts[2]];
  if (length > MAX_PACKED_LENGTH) return refuse(LINK_PROBLEMS.tooLarge);
  if (body.length < length + CHECKSUM_LENGTH) return refuse(LINK_PROBLEMS.cutOff);
  const packed = body.slice(0, length);
  return body.startsWith(checksum(packed), length) ? unpack(packed) : refuse(LINK_PROBLEMS.damaged);
}
