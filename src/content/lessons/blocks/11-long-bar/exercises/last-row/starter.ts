import type { Grid } from '#games/engine/types.ts';

// en: It is right only for a 3×3 piece. Replace
// en: the magic number.
// zh: 它只对 3×3 的方块有效。换掉那个魔法数字。
export function lastRow(piece: Grid): number[] {
  return piece[2];
}
