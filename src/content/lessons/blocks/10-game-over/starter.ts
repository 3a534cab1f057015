import { bounds } from '#games/blocks/rules/bounds.ts';
import type { Cell, Grid } from '#games/engine/types.ts';

export function isGameOver(
  piece: Grid,
  at: Cell,
): boolean {
  // en: Which row of the well is the highest block in?
  // zh: 最高的小方格在井的第几行？
  return false;
}
