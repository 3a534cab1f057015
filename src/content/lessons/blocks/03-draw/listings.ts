import type { Cell, Grid } from '#games/engine/types.ts';

export function printCells(piece: Grid): void {
  // #region loops
  const size = piece.length;
  for (let row = 0; row < size; row++) {
    for (let col = 0; col < size; col++) {
      console.log(piece[row][col]);
    }
  }
  // #endregion
}

export function listOneBlock(piece: Grid): Cell[] {
  // #region keep
  const cells: Cell[] = [];
  if (piece[2][1] === 1) {
    cells.push({ row: 2, col: 1 });
  }
  // #endregion
  return cells;
}
