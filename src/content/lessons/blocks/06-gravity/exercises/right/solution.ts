import type { Cell } from '#games/engine/types.ts';

export function rightOf(at: Cell): Cell {
  return { row: at.row, col: at.col + 1 };
}
