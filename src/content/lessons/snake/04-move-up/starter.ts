import type { Cell } from '#games/engine/types.ts';

// en: This should give the cell above the old head.
// zh: 它应该返回旧蛇头正上方的那一格。
export function moveUp(
  oldHead: Cell,
  oldTail: Cell,
): Cell {
  const row = oldTail.col - 1;
  const col = oldHead.col;
  return { row: row, col: col };
}
