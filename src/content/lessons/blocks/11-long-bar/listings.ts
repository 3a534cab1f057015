import type { Grid } from '#games/engine/types.ts';

export function lastRow(piece: Grid): number {
  // #region size
  const size = piece.length;
  const last = size - 1;
  // #endregion
  return last;
}
