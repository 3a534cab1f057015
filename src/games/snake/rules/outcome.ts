import { sameCell } from '../../engine/grid.ts';
import type { Cell, Grid } from '../../engine/types.ts';
import { findTail } from './find-tail.ts';

export function outcome(
  grid: Grid,
  next: Cell,
  food: Cell,
): 'move' | 'eat' | 'crash' {
  if (sameCell(next, food)) {
    return 'eat';
  } else if (grid[next.row][next.col] === 0) {
    return 'move';
  } else if (sameCell(next, findTail(grid))) {
    return 'move';
  } else {
    return 'crash';
  }
}
