import type { Cell, Grid } from '#games/engine/types.ts';

export function lockOneBlock(
  locked: Grid,
  piece: Grid,
  at: Cell,
): void {
  // #region one
  if (piece[2][1] === 1) {
    locked[at.row + 2][at.col + 1] = 1;
  }
  // #endregion
}
