import { emptyGrid } from '#games/engine/grid.ts';
import type { Grid } from '#games/engine/types.ts';
import { middle } from './middle.ts';

export function startup(
  rows: number,
  cols: number,
): Grid {
  const grid = emptyGrid(rows, cols);
  // en: 1. Find the middle row and column.
  // zh: 1. 求出中间的行和列。
  const row = 0;
  const col = 0;
  // en: 2. Write 1 there, and 2 to 5 on its left.
  // zh: 2. 在那里写 1，往左依次写 2 到 5。
  grid[row][col] = 1;
  return grid;
}
