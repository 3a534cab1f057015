import { cellsOf, copyGrid } from '#games/engine/grid.ts';
import type { Grid } from '#games/engine/types.ts';

/** The first few moves of a turn that reads from the very grid it is writing to. */
export function turnInPlace(piece: Grid, moves = 9): Grid {
  const grid = copyGrid(piece);
  for (const { row, col } of cellsOf(piece).slice(0, moves)) grid[2 - col][row] = grid[row][col];
  return grid;
}
