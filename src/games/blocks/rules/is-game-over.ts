import type { Cell, Grid } from '../../engine/types.ts';
import { bounds } from './bounds.ts';

export function isGameOver(
  piece: Grid,
  at: Cell,
): boolean {
  const topRow = at.row + bounds(piece).top;
  return topRow <= 1;
}
