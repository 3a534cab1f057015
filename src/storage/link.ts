/** A link's fragment is `share=<version>.<length>.<packed><checksum>`. See docs/storage.md. */
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { checksum, CHECKSUM_LENGTH } from '#common/checksum.ts';
import { describeSize, isLargerThan, MAX_CODE_BYTES } from '#common/limits.ts';
import type { Words } from '#common/words.ts';
import { parseJson } from './entry.ts';
import { LINK_MARK } from './link-mark.ts';
import { refuse, type Reading } from './reading.ts';
import { tidyName } from './tidy-name.ts';

export interface Shared {
  code: string;
  seed?: number;
  /** Whose answer this is, when the class table made the link. */
  from?: string;
  /** A studio game's. */
  title?: string;
}

const VERSION = 1;
/** Room for the line that comes before the code. */
const DETAILS_BYTES = 1024;
/** Base64 and deflate together swell no text by more. */
const MOST_SWELLING = 1.5;
/** Deflate swells a slice about a thousandfold at most, so little is unpacked past the limit. */
const SLICE_BYTES = 64;

const Details = v.object({
  seed: v.optional(v.pipe(v.number(), v.safeInteger())),
  from: v.optional(v.pipe(v.string(), v.transform(tidyName))),
  title: v.optional(v.pipe(v.string(), v.transform(tidyName))),
});

function tooLarge(limit: number): Words {
  return {
    en: `That is too much code for a link: the limit is ${describeSize(limit)}.`,
    zh: `代码太长了：一个链接最多能带 ${describeSize(limit)} 的代码。`,
  };
}

export const LINK_PROBLEMS = {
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

/** Wraps deflated bytes as a fragment. It ends with a letter or digit, which no chat program trims. */
export function seal(bytes: Uint8Array): string {
  const base64 = btoa(strFromU8(bytes, true));
  const packed = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${LINK_MARK}=${VERSION}.${packed.length}.${packed}${checksum(packed)}`;
}

/** `limit` is the most bytes of code that the page which opens the link can run. */
export function packLink(
  { code, seed, from, title }: Shared,
  limit = MAX_CODE_BYTES,
): Reading<{ fragment: string }> {
  if (isLargerThan(code, limit)) return refuse(tooLarge(limit));
  const details = { seed, from: from && tidyName(from), title: title && tidyName(title) };
  const text = `${JSON.stringify(details)}\n${code}`;
  return { ok: true, fragment: seal(deflateSync(strToU8(text), { level: 9 })) };
}

/** Gives up, with undefined, as soon as the text passes the limit. Throws on damaged data. */
function inflateWithinLimit(packed: string, limit: number): string | undefined {
  const bytes = strToU8(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), true);
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let [text, size] = ['', 0];
  const inflate = new Inflate((chunk, last) => {
    size += chunk.length;
    text += decoder.decode(chunk, { stream: !last });
  });
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
    inflate.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
    if (size > limit + DETAILS_BYTES) return undefined;
  }
  return text;
}

function unpack(packed: string, limit: number): Reading<{ shared: Shared }> {
  try {
    const text = inflateWithinLimit(packed, limit);
    if (text === undefined) return refuse(tooLarge(limit));
    const lineEnd = text.indexOf('\n');
    const code = text.slice(lineEnd + 1);
    if (isLargerThan(code, limit)) return refuse(tooLarge(limit));
    const details = v.parse(Details, parseJson(text.slice(0, lineEnd + 1)));
    return { ok: true, shared: { code, ...details } };
  } catch {
    return refuse(LINK_PROBLEMS.damaged);
  }
}

/** Reads a fragment for which `isSharedLink` holds. */
export function unpackLink(fragment: string, limit = MAX_CODE_BYTES): Reading<{ shared: Shared }> {
  // Mail wraps long lines, and some programs escape the '='.
  const text = fragment.replace(/\s|%20|%0[AD]/gi, '').replace(/%3D/i, '=');
  const rest = text.slice(LINK_MARK.length + 1);
  if (Number(/^(\d+)\./.exec(rest)?.[1]) > VERSION) return refuse(LINK_PROBLEMS.newer);
  // Whatever follows the link's own letters, such as a full stop, is left out.
  const parts = /^1\.(\d+)\.([\w-]*)/.exec(rest);
  if (!parts) return refuse(LINK_PROBLEMS[/^(1(\.\d*)?)?$/.test(rest) ? 'cutOff' : 'damaged']);

  const [length, body] = [Number(parts[1]), parts[2]];
  if (length > (limit + DETAILS_BYTES) * MOST_SWELLING) return refuse(tooLarge(limit));
  if (body.length < length + CHECKSUM_LENGTH) return refuse(LINK_PROBLEMS.cutOff);
  const packed = body.slice(0, length);
  return body.startsWith(checksum(packed), length)
    ? unpack(packed, limit)
    : refuse(LINK_PROBLEMS.damaged);
}
