import { lineEnd, lineStart } from '../../compile/lines.ts';
import { didYouMean, foreignWord, KEYWORDS } from '../names.ts';
import { closestTo } from '../spelling.ts';
import { previousMark, type Diagnosis } from './failure.ts';

type ForeignSyntax = [kind: string, sign: RegExp, language: string, ours: string];

const COUNTING_LOOP = 'for (let i = 0; i < 3; i++) { … }';
const LONGEST_LINE = 300;

/** Tried in order. A sign's first group, if it has one, is the part to quote. */
const FOREIGN_SYNTAX: ForeignSyntax[] = [
  ['habit-comment', /(#)(?![a-z_]\w*\s*[=;(])/i, 'Python', '// …'],
  ['habit-comment', /^\s*(rem\b|'(?=[^']*$))/i, 'BASIC', '// …'],
  [
    'habit-end',
    /^\s*(end ?(?:if|function|sub|while|select|for)|wend|next(?= \w+\s*$))\b/i,
    'BASIC',
    '}',
  ],
  ['habit-elif', /\b(elif)\b/, 'Python', 'else if (…) { … }'],
  ['habit-elif', /\b(elseif)\b/i, 'BASIC', 'else if (…) { … }'],
  ['habit-then', /[^.]\b(then)\b/i, 'BASIC', 'if (…) { … }'],
  ['habit-for', /\b(for\s+\w.*\sto\s+\w+)/i, 'BASIC', COUNTING_LOOP],
  ['habit-for', /\b(in range)\b/, 'Python', COUNTING_LOOP],
  ['habit-for', /\b(for \w+ in)\b/, 'Python', 'for (const item of list) { … }'],
  ['habit-def', /^\s*(def)\s+\w/, 'Python', 'function name(…) { … }'],
  ['habit-def', /^\s*(sub)\s+\w/i, 'BASIC', 'function name(…) { … }'],
  ['habit-declaration', /^\s*(dim)\s+\w/i, 'BASIC', 'let count = 0'],
  [
    'habit-declaration',
    /(?:^|\()\s*(int|float|double|bool|char|long)(?:\[\])*\s+\w/,
    'C/Java',
    'let',
  ],
  ['habit-mod', /[\w)\]]\s+(mod)\s+[\w(]/i, 'BASIC', '%'],
  ['habit-not-equal', /<>/, 'BASIC', '!=='],
  ['habit-and', /[\w)\]'"]\s+(and|andalso)\b/i, 'Python/BASIC', '&&'],
  ['habit-or', /[\w)\]'"]\s+(or|orelse)\b/i, 'Python/BASIC', '||'],
  ['habit-not', /\b(not)\s+[\w(]/i, 'Python/BASIC', '!'],
  ['habit-division', /[\w)\]]\s*(\\)\s*[\w(]/, 'BASIC', 'Math.floor(a / b)'],
  ['habit-colon', /^[\s}]*((?:if|else|while|for)\b[^?]*:)\s*$/, 'Python', 'if (…) { … }'],
];

/** The parser often notices only at the first word of the next line. */
function suspectLines(bare: string, position: number): number[] {
  return [...new Set([position, previousMark(bare, position)].map((at) => lineStart(bare, at)))];
}

export const otherLanguage: Diagnosis = ({ bare, source, position, lineAt }) => {
  for (const start of suspectLines(bare, position)) {
    const end = Math.min(lineEnd(bare, start), start + LONGEST_LINE);
    const line = bare.slice(start, end);
    for (const [kind, sign, language, ours] of FOREIGN_SYNTAX) {
      const match = sign.exec(line);
      // A string that was never closed is likelier than a BASIC comment, unless a space follows.
      if (!match || (match[1] === "'" && !/^\s*' /.test(source.slice(start, end)))) continue;
      const found = match[1] ?? match[0];
      const from = start + line.indexOf(found, match.index);
      const written = source.slice(from, from + found.length);
      const keyword = kind === 'habit-colon' ? /^\w+/.exec(found)?.[0] : undefined;
      const mended = keyword ? `${keyword} ${keyword === 'else' ? '' : '(…) '}{ … }` : ours;
      return { ...foreignWord(kind, written, language, mended), line: lineAt(start) };
    }
  }
  return undefined;
};

/** The first word of a statement, where more follows it than could follow a variable. */
const LEADING_WORD =
  /(?:^|[(){};])\s*(?:export |else )?([a-zA-Z]+)(?=\s+[\w'"{[!-]|\s*\((?:\s*$|const |let |.*(?:\{|\)\s*\w))|\{)/g;

/** `Return x`, `retrun x` and `If (x) {` all look like a name followed by nonsense. */
export const misspeltKeyword: Diagnosis = ({ bare, position, lineAt }) => {
  const start = lineStart(bare, position);
  const line = bare.slice(start, Math.min(lineEnd(bare, start), start + LONGEST_LINE));
  const words = line.matchAll(LEADING_WORD);
  for (const { 1: word, index } of words) {
    const meant = KEYWORDS.includes(word) ? undefined : closestTo(word, KEYWORDS);
    const isDeclared = new RegExp(`\\b(let|const|var|function)\\s+${word}\\b|\\b${word}\\s*:`).test(
      bare,
    );
    if (meant && !isDeclared && start + index <= position) {
      return { ...didYouMean(word, meant), line: lineAt(position) };
    }
  }
  return undefined;
};
