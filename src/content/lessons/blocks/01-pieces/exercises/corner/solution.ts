import type { Grid } from '#games/engine/types.ts';

export function topRight(piece: Grid): number {
  return piece[0][2];
}
