import { tokenizeLines } from '#components/code/tokenize.ts';

/** Each line of `code` with its comments taken out. */
export function linesWithoutComments(code: string): string[] {
  return tokenizeLines(code).map((tokens) =>
    tokens
      .map(({ kind, text }) => (kind === 'comment' ? '' : text))
      .join('')
      .trimEnd(),
  );
}

/** How many spaces a line starts with. */
export function indentationOf(line: string): number {
  return line.length - line.trimStart().length;
}
