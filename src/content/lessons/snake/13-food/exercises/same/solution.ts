import type { Cell } from '#games/engine/types.ts';

export function isSame(a: Cell, b: Cell): boolean {
  return a.row === b.row && a.col === b.col;
}
