import type { Grid } from '#games/engine/types.ts';

export function printRows(rows: Grid, row: number): void {
  // #region scan
  while (row >= 1) {
    const isFull = !rows[row].includes(0);
    console.log(row, isFull);
    row = row - 1;
  }
  // #endregion
}

export function removeOrMove(isFull: boolean): void {
  // #region either
  if (isFull) {
    console.log('remove');
  } else {
    console.log('move up');
  }
  // #endregion
}
