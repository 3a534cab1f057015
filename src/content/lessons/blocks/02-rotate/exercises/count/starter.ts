import type { Grid } from '#games/engine/types.ts';

// en: Add each cell's number to total, inside the
// en: two loops.
// zh: 在两层循环里面，把每一格的数加到 total 上。
export function countBlocks(piece: Grid): number {
  let total = 0;
  for (let row = 0; row < 3; row++) {
    for (let col = 0; col < 3; col++) {
      total += 0;
    }
  }
  return total;
}
