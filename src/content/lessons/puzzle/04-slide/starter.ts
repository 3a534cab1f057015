import type { Direction } from '#games/engine/types.ts';
import { SIZE } from '#games/puzzle/size.ts';

export function slide(
  board: number[],
  direction: Direction,
): number[] {
  const gap = board.indexOf(0);
  const row = Math.floor(gap / 3);
  const col = gap % 3;
  let from = gap;
  if (direction === 'up' && row < 2) from = gap + 3;
  // en: Add 'down', 'left' and 'right'.
  // zh: 再加上 'down'、'left' 和 'right'。

  const next = [...board];
  next[gap] = board[from];
  next[from] = 0;
  return next;
}
