import type { Cell, Grid } from '#games/engine/types.ts';
import { bounds } from '#games/blocks/rules/bounds.ts';

export function isGameOver(
  piece: Grid,
  at: Cell,
): boolean {
  const lowest = at.row + bounds(piece).bottom;
  return lowest <= 1;
}
