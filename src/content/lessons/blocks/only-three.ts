import type { Mistake } from '#authoring/exercise.ts';
import type { Words } from '#common/words.ts';
import { gridFrom } from '#games/engine/grid.ts';
import type { Grid } from '#games/engine/types.ts';

// The finished game has other sizes, so a rule that passes must not stop at the third row.
export const BAR = gridFrom('0100/0100/0100/0100');
export const ABOUT_BAR: Words = { en: 'A bigger piece, 4×4', zh: '更大的 4×4 方块' };

/** The piece as it seems to loops that stop after so many rows and columns. */
function cropped(piece: Grid, rows: number, cols: number): Grid {
  return piece.map((cells, r) => cells.map((value, c) => (r < rows && c < cols ? value : 0)));
}

/** Counting to 3 in one loop or both. `rule` makes the right rule, but for a piece that is `seen`. */
export function onlyThree<Args extends unknown[], Result>(
  rule: (seen: (piece: Grid) => Grid) => (...args: Args) => Result,
): Mistake<Args, Result>[] {
  return [
    [3, 3],
    [3, Infinity],
    [Infinity, 3],
  ].map(([rows, cols]) => ({
    id: 'only-three',
    like: rule((piece) => cropped(piece, rows, cols)),
    message: {
      en: 'Nearly there! 3×3 pieces work, but part of a bigger piece is left out. Count both its rows and its columns up to `piece.length`, and every size will work.',
      zh: '就差一点！3×3 的方块都对了，更大的方块却漏掉了一部分。行和列都数到 `piece.length`，什么大小都能应付。',
    },
  }));
}
