import type { Cell } from '#games/engine/types.ts';

export function moveLeft(oldHead: Cell): Cell {
  const row = oldHead.row;
  const col = oldHead.col - 1;
  return { row: row, col: col };
}
