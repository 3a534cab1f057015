import type { Cell } from '#games/engine/types.ts';

export function rowsApart(a: Cell, b: Cell): number {
  return Math.abs(a.row - b.row);
}
