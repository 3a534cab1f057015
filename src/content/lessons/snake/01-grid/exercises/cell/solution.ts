import type { Grid } from '#games/engine/types.ts';

export function readCell(grid: Grid): number {
  return grid[1][2];
}
