import type { Direction } from '#games/engine/types.ts';

// en: Going down should make the row bigger. Find
// en: the slip.
// zh: 向下走，行号应该变大。找出错在哪里。
export function nextRow(
  row: number,
  way: Direction,
): number {
  if (way === 'up') {
    row -= 1;
  }
  if (way === 'down') {
    row -= 1;
  }
  return row;
}
