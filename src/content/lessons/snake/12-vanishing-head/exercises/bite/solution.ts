import { copyGrid } from '#games/engine/grid.ts';
import type { Cell, Grid } from '#games/engine/types.ts';
import { findTail } from '#games/snake/rules/find-tail.ts';

export function crawl(grid: Grid, newHead: Cell): Grid {
  const next = copyGrid(grid);
  for (let row = 0; row < next.length; row++) {
    for (let col = 0; col < next[row].length; col++) {
      if (next[row][col] > 0) {
        next[row][col] += 1;
      }
    }
  }
  const oldTail = findTail(next);
  next[oldTail.row][oldTail.col] = 0;
  next[newHead.row][newHead.col] = 1;
  if (
    newHead.row === oldTail.row &&
    newHead.col === oldTail.col
  ) {
    const bitten = findTail(next);
    next[bitten.row][bitten.col] = 0;
  }
  return next;
}
