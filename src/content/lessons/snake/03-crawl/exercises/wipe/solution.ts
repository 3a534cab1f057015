import { copyGrid } from '#games/engine/grid.ts';
import type { Cell, Grid } from '#games/engine/types.ts';

export function wipe(grid: Grid, cell: Cell): Grid {
  const next = copyGrid(grid);
  next[cell.row][cell.col] = 0;
  return next;
}
