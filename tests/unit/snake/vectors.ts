import { emptyGrid } from '#games/engine/grid.ts';
import type { Direction, Grid } from '#games/engine/types.ts';
import { segmentsOf } from '#games/snake/body.ts';
import { COLS, ROWS } from '#games/snake/state.ts';
import vectors from '../../vectors/snake.json' with { type: 'json' };

export const { groups } = vectors;

/** The vectors list a grid as [row, col, value], head first. */
export function gridOf(cells: number[][]): Grid {
  const grid = emptyGrid(ROWS, COLS);
  for (const [row, col, value] of cells) grid[row][col] = value;
  return grid;
}

export function listed(grid: Grid): number[][] {
  return segmentsOf(grid).map(({ row, col, value }) => [row, col, value]);
}

export function directionsOf(input: { dirs: string[] }): Direction[] {
  return input.dirs as Direction[];
}
