import { randomIndex, type Random } from '#games/engine/random.ts';
import { indentationOf, linesWithoutComments } from './code-lines.ts';

/** One thing to move: a line, or all the lines of a statement that was too long for one. */
export interface Piece {
  id: number;
  lines: string[];
}

/** Comments and blank lines are left out, since any place would do for them. */
export function cutIntoPieces(solution: string): Piece[] {
  const pieces: Piece[] = [];
  let isFinished = true;
  let margin = 0;
  for (const line of linesWithoutComments(solution).filter(Boolean)) {
    if (isFinished) {
      pieces.push({ id: pieces.length, lines: [] });
      margin = indentationOf(line);
    }
    const { lines } = pieces[pieces.length - 1];
    lines.push(line.slice(Math.min(margin, indentationOf(line))));
    // A comma ends an item of a list, but not an argument further in.
    isFinished = /[;{}[]$/.test(line) || (line.endsWith(',') && indentationOf(line) <= margin);
  }
  return pieces;
}

/** A piece on one line, for a narrow column to wrap as it can. */
export function textOf({ lines }: Piece): string {
  return lines.reduce((text, line) => {
    const next = line.trim();
    if (next.startsWith(')')) return text.replace(/,$/, '') + next;
    return text.endsWith('(') || /^\.\w/.test(next) ? text + next : `${text} ${next}`;
  });
}

export function moved(pieces: Piece[], from: number, to: number): Piece[] {
  const rest = pieces.filter((_, index) => index !== from);
  return [...rest.slice(0, to), pieces[from], ...rest.slice(to)];
}

/** The first piece never stays first, so the puzzle never opens solved. */
export function shuffled(pieces: Piece[], random: Random): Piece[] {
  let order = pieces;
  for (let last = 1; last < pieces.length; last++) {
    order = moved(order, last, randomIndex(random, last + 1));
  }
  const other = order.findIndex((piece) => textOf(piece) !== textOf(pieces[0]));
  return other > 0 ? moved(order, other, 0) : order;
}

const opens = (piece: Piece): boolean => /[{[]$/.test(textOf(piece));
const closes = (piece: Piece): boolean => /^[}\]]/.test(textOf(piece));

/** How deep each piece lies in this order, and whether every closing bracket has an opening one. */
export function nesting(pieces: Piece[]): { depths: number[]; isBalanced: boolean } {
  let depth = 0;
  let isBalanced = true;
  const depths = pieces.map((piece) => {
    if (closes(piece) && depth === 0) isBalanced = false;
    else if (closes(piece)) depth--;
    return opens(piece) ? depth++ : depth;
  });
  return { depths, isBalanced };
}

/** One piece to a line, so that a message's line numbers are the puzzle's own. */
export function assemble(pieces: Piece[]): string {
  const { depths } = nesting(pieces);
  return pieces.map((piece, index) => `${'  '.repeat(depths[index])}${textOf(piece)}\n`).join('');
}
