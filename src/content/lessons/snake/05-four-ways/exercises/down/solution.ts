import type { Direction } from '#games/engine/types.ts';

export function nextRow(
  row: number,
  way: Direction,
): number {
  if (way === 'up') {
    row -= 1;
  }
  if (way === 'down') {
    row += 1;
  }
  return row;
}
