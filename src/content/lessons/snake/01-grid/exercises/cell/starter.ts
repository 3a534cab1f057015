import type { Grid } from '#games/engine/types.ts';

// en: Return the number in row 1, column 2. Change
// en: the indexes.
// zh: 返回第 1 行第 2 列的数。改一改两个下标。
export function readCell(grid: Grid): number {
  return grid[0][0];
}
