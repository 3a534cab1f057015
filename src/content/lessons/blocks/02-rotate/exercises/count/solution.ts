import type { Grid } from '#games/engine/types.ts';

export function countBlocks(piece: Grid): number {
  let total = 0;
  for (let row = 0; row < 3; row++) {
    for (let col = 0; col < 3; col++) {
      total += piece[row][col];
    }
  }
  return total;
}
