import { emptyGrid } from '#games/engine/grid.ts';
import { pick, randomIndex, type Random } from '#games/engine/random.ts';
import type { Cell, Grid } from '#games/engine/types.ts';
import { cellsAround, freeSteps, randomCell } from './samples.ts';

/** For the tests: a snake of two or more on a grid of any shape, with a free cell by its head. */
export function anySnake(random: Random): Grid {
  const side = (): number => 1 + randomIndex(random, pick(random, [4, 7, 7, 28]));
  const grid = emptyGrid(side(), side());
  const length = 2 + randomIndex(random, pick(random, [6, 20, 200]));
  let cell: Cell | undefined = randomCell(random, grid.length, grid[0].length);
  for (let value = 1; cell && value <= length; value++) {
    grid[cell.row][cell.col] = value;
    const free: Cell[] = cellsAround(grid, cell).filter(({ row, col }) => grid[row][col] === 0);
    cell = pick(random, free);
  }
  return grid.flat().includes(2) && freeSteps(grid).length > 0 ? grid : anySnake(random);
}
