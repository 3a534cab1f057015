import { copyGrid } from '#games/engine/grid.ts';
import type { Cell, Grid } from '#games/engine/types.ts';

// en: It writes 0 in the wrong cell. Find the
// en: slip.
// zh: 它把 0 写错了格子。找出错在哪里。
export function wipe(grid: Grid, cell: Cell): Grid {
  const next = copyGrid(grid);
  next[cell.col][cell.row] = 0;
  return next;
}
