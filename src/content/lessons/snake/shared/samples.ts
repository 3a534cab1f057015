import { emptyGrid } from '#games/engine/grid.ts';
import { pick, randomIndex, type Random } from '#games/engine/random.ts';
import type { Cell, Direction, Grid } from '#games/engine/types.ts';
import { DIRECTIONS, laySnake, neighbour } from '#games/snake/body.ts';
import { findHead } from '#games/snake/rules/find-head.ts';

export function randomCell(random: Random, rows: number, cols: number): Cell {
  return { row: randomIndex(random, rows), col: randomIndex(random, cols) };
}

export function cellsAround(grid: Grid, cell: Cell): Cell[] {
  return DIRECTIONS.map((direction) => neighbour(grid, cell, direction));
}

/** The empty cells that the head could step into. */
export function freeSteps(grid: Grid): Cell[] {
  return cellsAround(grid, findHead(grid)).filter(({ row, col }) => grid[row][col] === 0);
}

/** A winding snake of 3 to 7 cells on a small grid. It is too short to shut its own head in. */
export function randomSnake(random: Random): Grid {
  const grid = emptyGrid(5, 5 + randomIndex(random, 3));
  const length = 3 + randomIndex(random, 5);
  let cell = randomCell(random, grid.length, grid[0].length);
  for (let value = 1; value <= length; value++) {
    grid[cell.row][cell.col] = value;
    const free = cellsAround(grid, cell).filter(({ row, col }) => grid[row][col] === 0);
    cell = pick(random, free);
  }
  return grid;
}

/**
 * A snake that runs `width` cells to the right, comes back under its head to row 1, column 0, and
 * goes on down for `more` cells.
 */
export function hairpin(width: number, more: number): Grid {
  const run = (direction: Direction, count: number): Direction[] => Array(count).fill(direction);
  const body = [run('right', width - 1), run('down', 1), run('left', width - 1), run('down', more)];
  return laySnake(3 + more, width + 1, { row: 0, col: 0 }, body.flat());
}
