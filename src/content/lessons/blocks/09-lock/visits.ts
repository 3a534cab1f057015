import { bounds } from '#games/blocks/rules/bounds.ts';
import { COLS } from '#games/blocks/state.ts';
import { cellsOf } from '#games/engine/grid.ts';
import type { Cell, Grid } from '#games/engine/types.ts';

/** The cells of the well that the article's loop touches. It minds every edge but the floor. */
export function printedVisits(piece: Grid, at: Cell): Cell[] {
  const { top, left } = bounds(piece);
  return cellsOf(piece)
    .filter(({ row, col }) => row >= top && col >= left && at.col + col < COLS)
    .map(({ row, col }) => ({ row: at.row + row, col: at.col + col }));
}
