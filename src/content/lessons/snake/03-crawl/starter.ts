import { copyGrid } from '#games/engine/grid.ts';
import type { Cell, Grid } from '#games/engine/types.ts';
import { findTail } from '#games/snake/rules/find-tail.ts';

export function crawl(grid: Grid, newHead: Cell): Grid {
  const next = copyGrid(grid);
  for (let row = 0; row < next.length; row++) {
    for (let col = 0; col < next[row].length; col++) {
      // en: 1. If this cell is snake, add 1 to it.
      // zh: 1. 如果这一格是蛇，就给它加 1。
    }
  }
  // en: 2. Find the old tail.
  // zh: 2. 找到旧蛇尾。
  next[newHead.row][newHead.col] = 1;
  // en: 3. Wipe the old tail.
  // zh: 3. 擦掉旧蛇尾。
  return next;
}
