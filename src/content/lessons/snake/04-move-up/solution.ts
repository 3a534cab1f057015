import type { Cell } from '#games/engine/types.ts';

export function moveUp(
  oldHead: Cell,
  oldTail: Cell,
): Cell {
  const row = oldHead.row - 1;
  const col = oldHead.col;
  return { row: row, col: col };
}
