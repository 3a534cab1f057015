import type { Cell } from '#games/engine/types.ts';

export function moveUp(
  oldHead: Cell,
  oldTail: Cell,
): Cell {
  const row = oldHead.row;
  const col = oldHead.col;
  if ((row + col) % 2 === 0) {
    return { row: row - 1, col: col };
  }
  return { row: row, col: col + 1 };
}
