import type { Hue } from '#common/palette.ts';
import { gridFrom } from '../engine/grid.ts';
import type { Random } from '../engine/random.ts';
import type { Grid } from '../engine/types.ts';

export interface Piece {
  /** Always square, and all 0s and 1s. */
  grid: Grid;
  hue: Hue;
}

export const PIECES = {
  square: { grid: gridFrom('11/11'), hue: 'pink' },
  stick: { grid: gridFrom('110/010/010'), hue: 'blue' },
  hook: { grid: gridFrom('011/010/010'), hue: 'yellow' },
  tee: { grid: gridFrom('010/111/000'), hue: 'green' },
  step: { grid: gridFrom('011/110/000'), hue: 'purple' },
  zigzag: { grid: gridFrom('110/011/000'), hue: 'cyan' },
  bar: { grid: gridFrom('0000/1111/0000/0000'), hue: 'orange' },
} satisfies Record<string, Piece>;

/** The square as the article keeps it, in a grid one size too big. */
export const LOOSE_SQUARE: Piece = { ...PIECES.square, grid: gridFrom('110/110/000') };

const { stick, hook, tee, step, zigzag } = PIECES;

/** Every piece that fits a 3×3 grid. */
export const SMALL_PIECES: Piece[] = [stick, hook, tee, step, zigzag, LOOSE_SQUARE];

/** One of each piece, in a random order, so that nobody waits long for the one they need. */
export function shuffledBag(pieces: Piece[], random: Random): Piece[] {
  return pieces
    .map((piece) => ({ piece, ticket: random() }))
    .sort((a, b) => a.ticket - b.ticket)
    .map(({ piece }) => piece);
}
