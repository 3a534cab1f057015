import { canMove } from '#games/blocks/rules/can-move.ts';
import type { Cell, Grid } from '#games/engine/types.ts';

export function slideLeft(
  well: Grid,
  piece: Grid,
  at: Cell,
): Cell {
  // #region slide
  const to = { row: at.row, col: at.col - 1 };
  if (canMove(well, piece, to)) {
    return to;
  }
  return at;
  // #endregion
}
