import type {
  Cell,
  Direction,
} from '../../engine/types.ts';

export function nextHead(
  head: Cell,
  direction: Direction,
): Cell {
  let row = head.row;
  let col = head.col;
  if (direction === 'up') {
    row -= 1;
  }
  if (direction === 'down') {
    row += 1;
  }
  if (direction === 'left') {
    col -= 1;
  }
  if (direction === 'right') {
    col += 1;
  }
  return { row: row, col: col };
}
