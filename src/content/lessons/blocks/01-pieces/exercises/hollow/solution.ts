import type { Grid } from '#games/engine/types.ts';

export function myPiece(): Grid {
  return [
    [1, 0, 1],
    [1, 0, 1],
    [1, 1, 1],
  ];
}
