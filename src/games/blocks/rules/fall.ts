import type { Cell, Grid } from '../../engine/types.ts';
import { canMove } from './can-move.ts';

export function fall(
  well: Grid,
  piece: Grid,
  at: Cell,
): Cell {
  const below = { row: at.row + 1, col: at.col };
  if (canMove(well, piece, below)) {
    return below;
  }
  return at;
}
