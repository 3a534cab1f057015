import { SMALL_PIECES } from '#games/blocks/pieces.ts';
import { canMove } from '#games/blocks/rules/can-move.ts';
import { rotate } from '#games/blocks/rules/rotate.ts';
import { COLS, ROWS } from '#games/blocks/state.ts';
import { emptyGrid } from '#games/engine/grid.ts';
import { pick, randomIndex, type Random } from '#games/engine/random.ts';
import type { Cell, Grid } from '#games/engine/types.ts';

export function turnedBy(piece: Grid, turns: number): Grid {
  return turns === 0 ? piece : turnedBy(rotate(piece), turns - 1);
}

/** One of the 3×3 pieces, facing any way. */
export function randomPiece(random: Random): Grid {
  return turnedBy(pick(random, SMALL_PIECES).grid, randomIndex(random, 4));
}

/** Any square of 0s and 1s that is not all 0s. */
export function randomPattern(random: Random, size: number): Grid {
  const grid = emptyGrid(size, size).map((row) => row.map((): number => (random() < 0.35 ? 1 : 0)));
  grid[randomIndex(random, size)][randomIndex(random, size)] = 1;
  return grid;
}

/** A well with a ragged pile, up to four blocks high. */
export function randomWell(random: Random): Grid {
  const heights = Array.from({ length: COLS }, () => randomIndex(random, 5));
  return emptyGrid(ROWS, COLS).map((cells, row) =>
    cells.map((_, col) => (ROWS - row <= heights[col] ? 1 : 0)),
  );
}

/** A piece that has fallen on to a random pile, or is still `above` rows short of it. */
export function randomLanding(random: Random, above = 0): [Grid, Grid, Cell] {
  const [well, piece] = [randomWell(random), randomPiece(random)];
  const columns = Array.from({ length: COLS }, (_, index) => index - 1);
  const col = pick(
    random,
    columns.filter((each) => canMove(well, piece, { row: 0, col: each })),
  );
  let row = 0;
  while (canMove(well, piece, { row: row + 1, col })) row++;
  return [well, piece, { row: row - above, col }];
}
