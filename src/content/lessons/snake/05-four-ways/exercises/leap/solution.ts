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
    row -= 2;
  }
  if (direction === 'down') {
    row += 2;
  }
  if (direction === 'left') {
    col -= 2;
  }
  if (direction === 'right') {
    col += 2;
  }
  return { row: row, col: col };
}
