import type { Problem } from '../../../protocol/fault.ts';
import { linesOf } from '../../compile/lines.ts';
import { tell } from '../message.ts';
import { previousMark, type Diagnosis, type Failure } from './failure.ts';

/*
 * A parser pairs each closing brace with the nearest opening one, so it notices a missing one only
 * at the end of the file. The reader's indentation shows which pairs they meant.
 */

interface Bracket {
  mark: string;
  position: number;
  line: number;
  /** The indentation of its line, or for the `{` of `if (…) {`, of the line with the `if`. */
  indent: number;
  startsLine: boolean;
}

const PARTNER: Record<string, string> = { '(': ')', '[': ']', '{': '}' };
const HEADER =
  /^[\s}]*(?:export |if\b|else\b|for\b|while\b|switch\b|function\b|do\b|\).*:|.*=>\s*$)/;

function indentOf(line: string): number {
  return line.replaceAll('\t', '  ').search(/\S/);
}

function findBrackets({ bare, lineAt }: Failure, indents: number[]): Bracket[] {
  const brackets: Bracket[] = [];
  const open: Bracket[] = [];
  let headIndent = Infinity;
  for (const { 0: mark, index: position } of bare.matchAll(/[()[\]{}]/g)) {
    const line = lineAt(position);
    const previous = brackets.at(-1);
    const isFirst = previous?.line !== line;
    const endsHead = mark === '{' && !isFirst && previous.mark === ')';
    const indent = Math.min(indents[line - 1], endsHead ? headIndent : Infinity);
    const startsLine =
      isFirst && /(^|[\r\n])[ \t]*$/.test(bare.slice(Math.max(0, position - 80), position));
    const bracket = { mark, position, line, indent, startsLine };
    if (mark === '(') open.push(bracket);
    if (mark === ')') headIndent = open.pop()?.indent ?? Infinity;
    brackets.push(bracket);
  }
  return brackets;
}

/** Each opening bracket with the closing one that a parser would give it, and those left over. */
function pairUp(brackets: Bracket[]): {
  pairs: Map<Bracket, Bracket | undefined>;
  spare: Bracket[];
} {
  const pairs = new Map<Bracket, Bracket | undefined>();
  const spare: Bracket[] = [];
  const open: Bracket[] = [];
  for (const bracket of brackets) {
    if (PARTNER[bracket.mark]) {
      open.push(bracket);
      pairs.set(bracket, undefined);
    } else {
      const opener = open.pop();
      if (opener) pairs.set(opener, bracket);
      else spare.push(bracket);
    }
  }
  return { pairs, spare };
}

/** The last line that is indented under `opener`. */
function lastLineUnder(opener: Bracket, indents: number[]): number {
  let last = opener.line;
  for (let line = opener.line + 1; line <= indents.length; line++) {
    if (indents[line - 1] > opener.indent) last = line;
    else if (indents[line - 1] >= 0) break;
  }
  return last;
}

function unclosed(brackets: Bracket[], indents: number[], position: number): Problem | undefined {
  const stillOpen = [...pairUp(brackets).pairs]
    .filter(([opener, closer]) => opener.position <= position && closer?.line !== opener.line)
    .slice(-200);
  const outdented = stillOpen.filter(([opener, closer]) => {
    const last = lastLineUnder(opener, indents);
    const next = indents.findIndex((indent, at) => at >= last && indent >= 0) + 1;
    const closesInPlace =
      closer && (closer.line <= last || (closer.line === next && closer.indent === opener.indent));
    return !closesInPlace;
  });
  // Where nothing is indented, every brace looks unclosed, and only the count is left to go by.
  const isFlat = indents.every((indent) => indent <= 0);
  const opener = (isFlat ? outdented.find(([, closer]) => !closer) : outdented.at(-1))?.[0];
  if (!opener) return undefined;

  const { mark, line } = opener;
  const closer = `\`${PARTNER[mark]}\``;
  const last = lastLineUnder(opener, indents);
  const message = tell(
    mark === '{' ? 'missing-brace' : 'missing-bracket',
    [`A \`${mark}\` on this line is never closed.`, `这一行有一个 \`${mark}\` 没有合上。`],
    last > line
      ? [
          `Add its ${closer}. It probably belongs after line ${last}.`,
          `补上对应的 ${closer}，它多半应该在第 ${last} 行后面。`,
        ]
      : [
          `Add its ${closer}. Every \`${mark}\` needs one.`,
          `补上对应的 ${closer}，括号总是成对出现的。`,
        ],
  );
  return { ...message, line };
}

function unopened(mark: string, line: number): Problem {
  const [opener, closer] = [`\`${mark}\``, `\`${PARTNER[mark]}\``];
  const message = tell(
    mark === '{' ? 'extra-brace' : 'extra-bracket',
    [
      `A ${closer} on this line has no ${opener} to close.`,
      `这一行有一个 ${closer} 找不到和它配对的 ${opener}。`,
    ],
    [`Delete it, or add the ${opener} that is missing.`, `把它删掉，或者补上漏掉的 ${opener}。`],
  );
  return { ...message, line };
}

function spareBrace(
  braces: Bracket[],
  indents: number[],
  { bare, position, lineAt }: Failure,
): Problem {
  const { pairs, spare } = pairUp(braces);
  const isDoubled = ({ position }: Bracket): boolean => bare[position - 1] === '}';
  const early = [...pairs].flatMap(([opener, closer]) =>
    closer && (closer.startsLine || isDoubled(closer)) && closer.indent > opener.indent
      ? [closer]
      : [],
  );
  const [closer] = [...early, ...spare].sort((a, b) => a.position - b.position);

  let line = closer.line - 1;
  while (line > 0 && (indents[line - 1] < 0 || indents[line - 1] > closer.indent)) line--;
  const above = linesOf(bare)[line - 1] ?? '';
  // An object that lost its `{` stops the parser well before its `}`.
  if (!closer.startsLine || !HEADER.test(above) || /[{;]\s*$/.test(above)) {
    return unopened('{', Math.min(closer.line, lineAt(position)));
  }
  const message = tell(
    'missing-opening-brace',
    [
      `The \`}\` on line ${closer.line} has no \`{\` to close.`,
      `第 ${closer.line} 行的 \`}\` 找不到和它配对的 \`{\`。`,
    ],
    [`Add a \`{\` at the end of line ${line}.`, `在第 ${line} 行末尾补上 \`{\`。`],
  );
  return { ...message, line };
}

function mismatched(brackets: Bracket[], position: number): Problem | undefined {
  const { pairs } = pairUp(brackets);
  const [opener, closer] = [...pairs].find(([, closer]) => closer?.position === position) ?? [];
  if (!opener || !closer || PARTNER[opener.mark] === closer.mark) return undefined;
  const message = tell(
    'mismatched-bracket',
    [
      `\`${closer.mark}\` cannot close \`${opener.mark}\`.`,
      `\`${opener.mark}\` 和 \`${closer.mark}\` 配不成一对。`,
    ],
    ['Brackets come in pairs: `( )`, `[ ]` and `{ }`.', '括号要同类配对：`( )`、`[ ]`、`{ }`。'],
  );
  return { ...message, line: closer.line };
}

export const unbalancedBrackets: Diagnosis = (failure) => {
  const { bare, position, lineAt } = failure;
  const indents = linesOf(bare).map(indentOf);
  const all = findBrackets(failure, indents);
  const uneven = Object.keys(PARTNER).flatMap((mark) => {
    const brackets = all.filter((bracket) => [mark, PARTNER[mark]].includes(bracket.mark));
    const surplus =
      2 * brackets.filter((bracket) => bracket.mark === mark).length - brackets.length;
    return surplus ? [{ mark, brackets, surplus }] : [];
  });
  const mismatch = uneven.length > 1 ? mismatched(all, position) : undefined;
  if (mismatch || !uneven.length) return mismatch;

  const [{ mark, brackets, surplus }] = uneven;
  if (surplus > 0) return unclosed(brackets, indents, position);
  if (mark === '{') return spareBrace(brackets, indents, failure);
  // Unless the parser stopped at the spare bracket, the lost one belongs just before that place.
  const at = bare[position] === PARTNER[mark] ? position : previousMark(bare, position);
  return unopened(mark, Math.min(lineAt(at), pairUp(brackets).spare[0].line));
};
