import { bounds } from '#games/blocks/rules/bounds.ts';
import type { Cell, Grid } from '#games/engine/types.ts';

export function touchesFloor(
  piece: Grid,
  at: Cell,
): boolean {
  // #region floor
  const lowest = at.row + bounds(piece).bottom;
  return lowest >= 15;
  // #endregion
}
