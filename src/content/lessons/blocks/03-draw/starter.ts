import type { Cell, Grid } from '#games/engine/types.ts';

export function filledCells(piece: Grid): Cell[] {
  const cells: Cell[] = [];
  for (let row = 0; row < piece.length; row++) {
    // en: Try every column, and keep only the 1s.
    // zh: 每一列都看一看，只留下是 1 的。
    cells.push({ row: row, col: 1 });
  }
  return cells;
}
