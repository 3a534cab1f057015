import type { Cell } from '#games/engine/types.ts';

export function wrap(
  cell: Cell,
  rows: number,
  cols: number,
): Cell {
  let row = (cell.row + rows) % rows;
  const col = (cell.col + cols) % cols;
  if (col !== cell.col) {
    row = rows - 1 - row;
  }
  return { row: row, col: col };
}
