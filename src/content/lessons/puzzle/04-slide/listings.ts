import type { Direction } from '#games/engine/types.ts';

// #region move
const board = [4, 1, 6, 2, 0, 7, 3, 5, 8];
const gap = board.indexOf(0); // 4
const from = gap + 3; // 7
const next = [...board];
next[gap] = board[from];
next[from] = 0;
// #endregion

export function tileBelow(
  direction: Direction,
  row: number,
): number {
  let from = gap;
  // #region up
  if (direction === 'up' && row < 2) {
    from = gap + 3;
  }
  // #endregion
  return from;
}
