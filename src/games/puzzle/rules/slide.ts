import type { Direction } from '../../engine/types.ts';

export function slide(
  board: number[],
  direction: Direction,
): number[] {
  const gap = board.indexOf(0);
  const row = Math.floor(gap / 3);
  const col = gap % 3;
  let from = gap;
  if (direction === 'up' && row < 2) from = gap + 3;
  if (direction === 'down' && row > 0) from = gap - 3;
  if (direction === 'left' && col < 2) from = gap + 1;
  if (direction === 'right' && col > 0) from = gap - 1;
  const next = [...board];
  next[gap] = board[from];
  next[from] = 0;
  return next;
}
