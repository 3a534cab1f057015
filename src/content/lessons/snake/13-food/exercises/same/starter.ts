import type { Cell } from '#games/engine/types.ts';

// en: Two cells are the same only if their columns
// en: match too. Add that test.
// zh: 列号也相同，才是同一格。补上这个条件。
export function isSame(a: Cell, b: Cell): boolean {
  return a.row === b.row;
}
