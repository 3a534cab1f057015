import type { Grid } from '#games/engine/types.ts';

export function myPiece(): Grid {
  // en: 1 is a block, and 0 is empty.
  // zh: 1 是小方格，0 是空位。
  return [
    [0, 0, 0],
    [0, 1, 0],
    [0, 0, 0],
  ];
}
