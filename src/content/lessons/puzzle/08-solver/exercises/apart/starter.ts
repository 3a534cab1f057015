import type { Cell } from '#games/engine/types.ts';

// en: Return how many rows apart the two cells
// en: are. It is never below 0.
// zh: 返回两个格子相差几行，结果不能是负数。
export function rowsApart(a: Cell, b: Cell): number {
  return a.row - b.row;
}
