import type { Play, Start } from '#authoring/program.ts';
import { cellsOf } from '#games/engine/grid.ts';
import type { Cell, Grid } from '#games/engine/types.ts';

const CELL = 18;
export const STEP_FRAMES = 6;
export const USUAL: Start = { set: { ROWS: 17, COLS: 27, CELL, STEP_MS: 100 } };

export function colourOfCell(game: Play, { row, col }: Cell): string {
  return game.colourAt((col + 0.5) * CELL, (row + 0.5) * CELL);
}

export function gridIn(game: Play): Grid {
  const { grid } = Object(game.read('game'));
  return Array.isArray(grid) && grid.every(Array.isArray) ? grid : [];
}

export function headIn(game: Play): Cell | undefined {
  return cellsOf(gridIn(game)).find(({ value }) => value === 1);
}

/** The cells that have a circle on them. */
export function applesIn(game: Play): Cell[] {
  return game
    .shapes('circle')
    .map(({ centre }) => ({ row: Math.floor(centre.y / CELL), col: Math.floor(centre.x / CELL) }));
}
