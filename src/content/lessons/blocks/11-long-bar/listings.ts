import type { Grid } from '#games/engine/types.ts';

export function lastRow(piece: Grid): number {
  // #region size
  const size = piece.length;
  const last = size - 1;
  // #endregion
  return last;
}

// #region rows
export function showRows(piece: Grid): void {
  const size = piece.length;
  for (let row = 0; row < size; row++) {
    console.log(piece[row]);
  }
}
// #endregion
