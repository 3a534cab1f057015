import { CLEAR, isArt, rowsOf, sizeOf } from '#kit/sprite.ts';
import { lineFinder, lineStart } from '#runner/compiler/compile/lines.ts';
import { findLiterals } from '#runner/compiler/compile/scan.ts';

/** Art in the code. `from` and `to` are just inside its backticks. */
export interface FoundSprite {
  /** Missing if the art is not stored under a name. */
  name?: string;
  line: number;
  from: number;
  to: number;
  /** All of one length. */
  rows: string[];
}

export function spritesIn(code: string): FoundSprite[] {
  const lineAt = lineFinder(code);
  return findLiterals(code).flatMap(({ kind, from, to }) => {
    const art = code.slice(from, to);
    const isWhole = kind === 'template' && code[from - 1] === '`' && code[to] === '`';
    // On one line, `no more` would pass for a picture.
    if (!isWhole || !art.includes('\n') || !isArt(art)) return [];
    const name = /([\p{L}\d_$]+)\s*(: string\s*)?[=:]\s*`$/u.exec(
      code.slice(lineStart(code, from), from),
    )?.[1];
    const { width } = sizeOf(rowsOf(art));
    return [
      {
        name,
        line: lineAt(from),
        from,
        to,
        rows: rowsOf(art).map((row) => row.padEnd(width, CLEAR)),
      },
    ];
  });
}

/** The code with other rows in the sprite's place, indented as its own were. */
export function withRows(code: string, { from, to }: FoundSprite, rows: string[]): string {
  const art = code.slice(from, to);
  const indent = /\n([ \t]*)\S/.exec(art)?.[1] ?? '  ';
  const closing = /\n([ \t]*)$/.exec(art)?.[1] ?? '';
  return `${code.slice(0, from)}${rows.map((row) => `\n${indent}${row}`).join('')}\n${closing}${code.slice(to)}`;
}

export function resized(rows: string[], width: number, height: number): string[] {
  return Array.from({ length: height }, (_, row) =>
    (rows[row] ?? '').slice(0, width).padEnd(width, CLEAR),
  );
}
