import { canMove } from '#games/blocks/rules/can-move.ts';
import type { Cell, Grid } from '#games/engine/types.ts';

export function slideRight(
  well: Grid,
  piece: Grid,
  at: Cell,
): Cell {
  // #region ask
  const to = { row: at.row, col: at.col + 1 };
  if (canMove(well, piece, to)) {
    at = to;
  }
  // #endregion
  return at;
}
