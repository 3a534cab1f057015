import type { Cell, Grid } from '../../engine/types.ts';

export function findHead(grid: Grid): Cell {
  let head = { row: 0, col: 0 };
  for (let row = 0; row < grid.length; row++) {
    for (let col = 0; col < grid[row].length; col++) {
      if (grid[row][col] === 1) {
        head = { row: row, col: col };
      }
    }
  }
  return head;
}
