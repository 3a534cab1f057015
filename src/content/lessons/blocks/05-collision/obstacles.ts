import { filledCells } from '#games/blocks/rules/filled-cells.ts';
import { COLS, ROWS } from '#games/blocks/state.ts';
import type { Cell, Grid } from '#games/engine/types.ts';

export type Obstacle = 'left' | 'right' | 'floor' | 'block';

function obstacleAt(well: Grid, { row, col }: Cell): Obstacle | null {
  if (col < 0) return 'left';
  if (col >= COLS) return 'right';
  if (row >= ROWS) return 'floor';
  return well[row][col] === 1 ? 'block' : null;
}

/** Where each block of a piece is in the well, and what it has run into there. */
export function probe(well: Grid, piece: Grid, at: Cell): (Cell & { obstacle: Obstacle | null })[] {
  return filledCells(piece).map(({ row, col }) => {
    const cell = { row: at.row + row, col: at.col + col };
    return { ...cell, obstacle: obstacleAt(well, cell) };
  });
}
