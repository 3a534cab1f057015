import { emptyGrid } from '#games/engine/grid.ts';
import type { Grid } from '#games/engine/types.ts';

export function startup(
  rows: number,
  cols: number,
): Grid {
  const grid = emptyGrid(rows, cols);
  const row = Math.floor(rows / 2);
  const col = Math.floor(cols / 2);
  for (let i = 0; i < 12; i++) {
    grid[row][col - i] = i + 1;
  }
  return grid;
}
