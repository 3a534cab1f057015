import type { Words } from '#common/words.ts';
import { codeOnly } from './scan.ts';

/** A character that looks like code and is not, such as a Chinese comma or a curly quote. */
export interface Stray {
  from: number;
  to: number;
  found: string;
  replacement: string;
  name: Words;
}

type Kind = [found: string, replacement: string, en: string, zh: string];

const KINDS: Kind[] = [
  ['，､', ',', 'Chinese comma', '中文逗号'],
  ['、', ',', 'Chinese list comma', '中文顿号'],
  ['；', ';', 'Chinese semicolon', '中文分号'],
  ['：', ':', 'Chinese colon', '中文冒号'],
  ['。｡', '.', 'Chinese full stop', '中文句号'],
  ['！', '!', 'Chinese exclamation mark', '中文感叹号'],
  ['？', '?', 'Chinese question mark', '中文问号'],
  ['（', '(', 'Chinese opening bracket', '中文左括号'],
  ['）', ')', 'Chinese closing bracket', '中文右括号'],
  ['【〔［', '[', 'Chinese opening square bracket', '中文左方括号'],
  ['】〕］', ']', 'Chinese closing square bracket', '中文右方括号'],
  // Some input methods give corner brackets for the brace keys.
  ['｛「『', '{', 'Chinese opening brace', '中文左花括号'],
  ['｝」』', '}', 'Chinese closing brace', '中文右花括号'],
  ['《〈', '<', 'Chinese opening title mark', '中文左书名号'],
  ['》〉', '>', 'Chinese closing title mark', '中文右书名号'],
  ['“”„＂', '"', 'curly double quote', '中文双引号'],
  ['‘’＇', "'", 'curly single quote', '中文单引号'],
  ['‐‑‒–—―−', '-', 'dash', '长横线'],
  ['…', '...', 'ellipsis', '省略号'],
  ['￥¥', '$', 'yuan sign', '人民币符号'],
  ['×', '*', 'multiplication sign', '数学乘号'],
  ['÷', '/', 'division sign', '数学除号'],
  ['≤', '<=', 'less-or-equal sign', '数学里的小于或等于号'],
  ['≥', '>=', 'greater-or-equal sign', '数学里的大于或等于号'],
  ['≠', '!==', 'not-equal sign', '数学不等号'],
  ['\u3000', ' ', 'full-width space', '全角空格'],
  ['\u00a0\u202f', ' ', 'non-breaking space', '不换行空格'],
  ['\u2028\u2029\u0085', '\n', 'unusual line break', '特殊换行符'],
];

const CANDIDATE = /、、|——|[^\t\n\r -~]/gu;

function kindOf(found: string, code: string, at: number): Kind | undefined {
  // Input methods give these for the / and _ keys.
  if (found === '、、') return [found, '//', 'Chinese list commas', '中文顿号'];
  if (found === '——') return [found, '_', 'Chinese dash', '中文破折号'];
  if (found === '、' && code[at - 1] === ' ' && code[at + 1] === ' ') {
    return [found, '/', 'Chinese list comma', '中文顿号'];
  }
  const listed = KINDS.find(([characters]) => characters.includes(found));
  if (listed) return listed;
  if (/[！-～]/.test(found)) {
    return [found, found.normalize('NFKC'), 'full-width character', '全角字符'];
  }
  if (/\p{Zs}/u.test(found)) return [found, ' ', 'unusual space', '特殊空格'];
  if (/[\p{Cf}\p{Cc}]/u.test(found)) return [found, '', 'invisible character', '看不见的字符'];
  return undefined;
}

/** Looks only at code: strings and comments may hold anything. */
export function findStrayCharacters(source: string): Stray[] {
  if (source.search(CANDIDATE) < 0) return [];
  const code = codeOnly(source);
  return [...code.matchAll(CANDIDATE)].flatMap(({ 0: found, index: from }) => {
    const kind = kindOf(found, code, from);
    if (!kind) return [];
    const [, replacement, en, zh] = kind;
    return [{ from, to: from + found.length, found, replacement, name: { en, zh } }];
  });
}

export function mendStrayCharacters(source: string): string {
  let mended = '';
  let at = 0;
  for (const { from, to, replacement } of findStrayCharacters(source)) {
    mended += source.slice(at, from) + replacement;
    at = to;
  }
  return mended + source.slice(at);
}
