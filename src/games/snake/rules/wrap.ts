import type { Cell } from '../../engine/types.ts';

export function wrap(
  cell: Cell,
  rows: number,
  cols: number,
): Cell {
  const row = (cell.row + rows) % rows;
  const col = (cell.col + cols) % cols;
  return { row: row, col: col };
}
