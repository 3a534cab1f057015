import type { Cell } from '#games/engine/types.ts';

// en: Return the cell on the left of the old head.
// zh: 返回旧蛇头左边的那一格。
export function moveLeft(oldHead: Cell): Cell {
  const row = oldHead.row;
  const col = oldHead.col;
  return { row: row, col: col };
}
