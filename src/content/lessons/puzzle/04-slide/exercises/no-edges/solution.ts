import type { Direction } from '#games/engine/types.ts';
import { SIZE } from '#games/puzzle/size.ts';

export function slide(
  board: number[],
  direction: Direction,
): number[] {
  const gap = board.indexOf(0);
  let row = Math.floor(gap / SIZE);
  let col = gap % SIZE;
  if (direction === 'up') row = (row + 1) % 3;
  if (direction === 'down') row = (row + 2) % 3;
  if (direction === 'left') col = (col + 1) % 3;
  if (direction === 'right') col = (col + 2) % 3;
  const from = row * SIZE + col;
  const next = [...board];
  next[gap] = board[from];
  next[from] = 0;
  return next;
}
