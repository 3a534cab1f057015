import { emptyGrid } from '../engine/grid.ts';
import type { Cell, Direction, Grid } from '../engine/types.ts';
import { nextHead } from './rules/next-head.ts';
import { wrap } from './rules/wrap.ts';

export type Segment = Cell & { value: number };

export const DIRECTIONS: Direction[] = ['up', 'down', 'left', 'right'];

/** Every cell of the snake, head first. */
export function segmentsOf(grid: Grid): Segment[] {
  const segments: Segment[] = [];
  grid.forEach((values, row) => {
    values.forEach((value, col) => {
      if (value > 0) segments.push({ row, col, value });
    });
  });
  return segments.sort((a, b) => a.value - b.value);
}

/** The cell one step away, round the edge if need be. */
export function neighbour(grid: Grid, cell: Cell, direction: Direction): Cell {
  return wrap(nextHead(cell, direction), grid.length, grid[0].length);
}

/** A grid with a snake on it. `body` leads from the head to the tail, one step at a time. */
export function laySnake(rows: number, cols: number, head: Cell, body: Direction[]): Grid {
  const grid = emptyGrid(rows, cols);
  let cell = head;
  grid[cell.row][cell.col] = 1;
  body.forEach((direction, index) => {
    cell = neighbour(grid, cell, direction);
    grid[cell.row][cell.col] = index + 2;
  });
  return grid;
}
