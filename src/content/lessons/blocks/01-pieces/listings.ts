import type { Grid } from '#games/engine/types.ts';

export function walkingStick(): Grid {
  // #region stick
  const piece: Grid = [
    [1, 1, 0],
    [0, 1, 0],
    [0, 1, 0],
  ];
  // #endregion
  return piece;
}
