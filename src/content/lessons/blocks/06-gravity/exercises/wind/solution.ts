import type { Cell, Grid } from '#games/engine/types.ts';
import { canMove } from '#games/blocks/rules/can-move.ts';

export function fall(
  well: Grid,
  piece: Grid,
  at: Cell,
): Cell {
  const blown = { row: at.row + 1, col: at.col + 1 };
  if (canMove(well, piece, blown)) {
    return blown;
  }
  const below = { row: at.row + 1, col: at.col };
  if (canMove(well, piece, below)) {
    return below;
  }
  return at;
}
