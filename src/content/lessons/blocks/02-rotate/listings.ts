import { copyGrid } from '#games/engine/grid.ts';
import type { Grid } from '#games/engine/types.ts';

export function mirror(piece: Grid): Grid {
  const mirrored = copyGrid(piece);
  // #region loops
  for (let row = 0; row < 3; row++) {
    for (let col = 0; col < 3; col++) {
      mirrored[col][row] = piece[row][col];
    }
  }
  // #endregion
  return mirrored;
}
