import { sameCell } from '#games/engine/grid.ts';
import type { Cell, Grid } from '#games/engine/types.ts';
import { findTail } from '#games/snake/rules/find-tail.ts';

export function outcome(
  grid: Grid,
  next: Cell,
  food: Cell,
): 'move' | 'eat' | 'crash' {
  const lastRow = grid.length - 1;
  const lastCol = grid[0].length - 1;
  if (sameCell(next, food)) {
    return 'eat';
  } else if (next.row === 0 || next.col === 0) {
    return 'crash';
  } else if (
    next.row === lastRow ||
    next.col === lastCol
  ) {
    return 'crash';
  } else if (grid[next.row][next.col] === 0) {
    return 'move';
  } else if (sameCell(next, findTail(grid))) {
    return 'move';
  } else {
    return 'crash';
  }
}
