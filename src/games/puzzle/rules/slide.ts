import type { Direction } from '../../engine/types.ts';
import { SIZE } from '../size.ts';

export function slide(
  board: number[],
  direction: Direction,
): number[] {
  const gap = board.indexOf(0);
  const row = Math.floor(gap / SIZE);
  const col = gap % SIZE;
  const last = SIZE - 1;
  let from = gap;
  if (direction === 'up' && row < last) from = gap + SIZE;
  if (direction === 'down' && row > 0) from = gap - SIZE;
  if (direction === 'left' && col < last) from = gap + 1;
  if (direction === 'right' && col > 0) from = gap - 1;
  const next = [...board];
  next[gap] = board[from];
  next[from] = 0;
  return next;
}
