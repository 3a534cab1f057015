export function wrapColumn(
  col: number,
  cols: number,
): number {
  // #region sideways
  if (col < 0) {
    col = cols - 1;
  } else if (col >= cols) {
    col = 0;
  }
  // #endregion
  return col;
}
