import type {
  Cell,
  Direction,
} from '#games/engine/types.ts';

export function nextHead(
  head: Cell,
  direction: Direction,
): Cell {
  let row = head.row;
  let col = head.col;
  if (direction === 'up') {
    row -= 1;
  }
  // en: Add 'down', 'left' and 'right'.
  // zh: 补上 'down'、'left' 和 'right'。
  return { row: row, col: col };
}
