import type { Cell } from '#games/engine/types.ts';

// en: Return a new object, for the place one
// en: column to the right.
// zh: 返回一个新对象，表示右边一列的位置。
export function rightOf(at: Cell): Cell {
  return { row: at.row, col: at.col };
}
