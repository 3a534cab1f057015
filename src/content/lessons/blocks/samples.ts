import { PIECES, SMALL_PIECES } from '#games/blocks/pieces.ts';
import { bounds } from '#games/blocks/rules/bounds.ts';
import { canMove } from '#games/blocks/rules/can-move.ts';
import { rotate } from '#games/blocks/rules/rotate.ts';
import { COLS, ROWS } from '#games/blocks/state.ts';
import { cellsOf, emptyGrid, gridFrom } from '#games/engine/grid.ts';
import { pick, randomIndex, type Random } from '#games/engine/random.ts';
import type { Cell, Grid } from '#games/engine/types.ts';

export type Position = [well: Grid, piece: Grid, at: Cell];

export function turnedBy(piece: Grid, turns: number): Grid {
  return turns === 0 ? piece : turnedBy(rotate(piece), turns - 1);
}

/** The seven pieces, in each of their four turns. */
export function everyTurn(): Grid[] {
  return Object.values(PIECES).flatMap(({ grid }) => [0, 1, 2, 3].map((n) => turnedBy(grid, n)));
}

/** A grid of 0s with a 1 in just one cell. */
export function oneBlock(rows: number, cols: number, { row, col }: Cell): Grid {
  const grid = emptyGrid(rows, cols);
  grid[row][col] = 1;
  return grid;
}

/** For each size up to 5×5: one block in each cell in turn, and then blocks in all of them. */
export function everySize(): Grid[] {
  return [1, 2, 3, 4, 5].flatMap((size) => {
    const full = emptyGrid(size, size).map((cells) => cells.fill(1));
    return [...cellsOf(full).map((cell) => oneBlock(size, size, cell)), full];
  });
}

/** The seven pieces in every turn, then the smallest grid and a big one. */
export function everyShape(): Grid[] {
  return [...everyTurn(), gridFrom('1'), gridFrom('11111/10001/10101/10001/11111')];
}

/** The places where a piece just fits into the top left and the bottom right of the well. */
export function cornersFor(piece: Grid): [Cell, Cell] {
  const { left, bottom, right } = bounds(piece);
  return [
    { row: 0, col: 0 - left },
    { row: ROWS - 1 - bottom, col: COLS - 1 - right },
  ];
}

/** A well that is full, but for the very cells that the piece needs. */
export function wellAround(piece: Grid, at: Cell): Grid {
  return emptyGrid(ROWS, COLS).map((cells, row) =>
    cells.map((_, col) => (piece[row - at.row]?.[col - at.col] ? 0 : 1)),
  );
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
export function randomLanding(random: Random, above = 0): Position {
  const well = randomWell(random);
  const piece = turnedBy(pick(random, SMALL_PIECES).grid, randomIndex(random, 4));
  const columns = Array.from({ length: COLS }, (_, index) => index - 1);
  const col = pick(
    random,
    columns.filter((each) => canMove(well, piece, { row: 0, col: each })),
  );
  let row = 0;
  while (canMove(well, piece, { row: row + 1, col })) row++;
  return [well, piece, { row: row - above, col }];
}
