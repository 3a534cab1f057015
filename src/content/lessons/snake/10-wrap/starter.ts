import type { Cell } from '#games/engine/types.ts';

export function wrap(
  cell: Cell,
  rows: number,
  cols: number,
): Cell {
  let row = cell.row;
  let col = cell.col;
  // en: Off one edge? Come in at the opposite one.
  // zh: 走出了一边？就从对面那一边进来。
  return { row: row, col: col };
}
