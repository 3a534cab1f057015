import { copyGrid } from '#games/engine/grid.ts';
import type { Cell, Grid } from '#games/engine/types.ts';
import { findTail } from '#games/snake/rules/find-tail.ts';

/** The jobs inside `crawl`. Its figures play them one at a time, and its mistakes mix them up. */
export type Job = 'age' | 'find' | 'head' | 'wipe';

/** The grid after these jobs, in this order. */
export function afterJobs(grid: Grid, newHead: Cell, jobs: Job[]): Grid {
  let next = copyGrid(grid);
  let oldTail = findTail(grid);
  for (const job of jobs) {
    if (job === 'age') next = next.map((row) => row.map((value) => (value > 0 ? value + 1 : 0)));
    if (job === 'find') oldTail = findTail(next);
    if (job === 'head') next[newHead.row][newHead.col] = 1;
    if (job === 'wipe') next[oldTail.row][oldTail.col] = 0;
  }
  return next;
}
