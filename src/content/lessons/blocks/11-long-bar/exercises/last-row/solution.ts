import type { Grid } from '#games/engine/types.ts';

export function lastRow(piece: Grid): number[] {
  return piece[piece.length - 1];
}
