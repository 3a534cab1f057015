import type { Grid } from '#games/engine/types.ts';
import { hueOf } from '#games/snake/rules/hue-of.ts';

declare function paint(
  row: number,
  col: number,
  hue: number,
): void;

export function show(
  grid: Grid,
  rows: number,
  cols: number,
): void {
  // #region every-cell
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const value = grid[row][col];
      if (value > 0) {
        paint(row, col, hueOf(value));
      }
    }
  }
  // #endregion
}
