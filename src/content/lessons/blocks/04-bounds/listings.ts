import type { Grid } from '#games/engine/types.ts';

export function keepRecord(
  piece: Grid,
  row: number,
): number {
  // #region record
  let top = piece.length;
  // …
  if (row < top) top = row;
  // #endregion
  return top;
}
