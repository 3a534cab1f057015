import type { Grid } from '#games/engine/types.ts';

// en: Return the number in the top right corner.
// en: Change the indexes.
// zh: 返回右上角的数。改一改两个下标。
export function topRight(piece: Grid): number {
  return piece[1][1];
}
