import type { Cell, Grid } from '#games/engine/types.ts';

export function filledCells(piece: Grid): Cell[] {
  const cells: Cell[] = [];
  for (let row = 0; row < piece.length; row++) {
    for (let col = 0; col < piece.length; col++) {
      if (piece[row][col] === 0) {
        cells.push({ row: row, col: col });
      }
    }
  }
  return cells;
}
