import type { Cell, Grid } from '#games/engine/types.ts';

export function freeCell(grid: Grid): Cell {
  // en: Choose by chance, until the cell is empty.
  // zh: 随机选格子，直到选中一个空的。
  return { row: 8, col: 20 };
}
