import type { Cell, Grid } from '../../engine/types.ts';

export function findTail(grid: Grid): Cell {
  let largest = 0;
  let tail = { row: 0, col: 0 };
  for (let row = 0; row < grid.length; row++) {
    for (let col = 0; col < grid[row].length; col++) {
      if (grid[row][col] > largest) {
        largest = grid[row][col];
        tail = { row: row, col: col };
      }
    }
  }
  return tail;
}
