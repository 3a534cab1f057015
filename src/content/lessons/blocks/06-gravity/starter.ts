import { canMove } from '#games/blocks/rules/can-move.ts';
import type { Cell, Grid } from '#games/engine/types.ts';

export function fall(
  well: Grid,
  piece: Grid,
  at: Cell,
): Cell {
  // en: Is there room one row down? Ask canMove.
  // zh: 低一行的位置放得下吗？问问 canMove。
  return at;
}
