import type { Words } from '#common/words.ts';
import { gridFrom } from '#games/engine/grid.ts';
import type { Grid } from '#games/engine/types.ts';

// The finished game has other sizes, so a rule that passes must not stop at the third row.
export const BAR = gridFrom('0100/0100/0100/0100');
export const ABOUT_BAR: Words = { en: 'A bigger piece, 4×4', zh: '更大的 4×4 方块' };

/** All that a loop sees when it counts to 3. */
export function firstThree(piece: Grid): Grid {
  return piece.slice(0, 3).map((cells) => cells.slice(0, 3));
}

export const ONLY_THREE = {
  id: 'only-three',
  message: {
    en: 'Nearly there! This piece has four rows, and you look at only three. Write `piece.length` in place of 3, and every size will work.',
    zh: '就差一点！这个方块有四行，你只看了三行。把 3 换成 `piece.length`，什么大小都能应付。',
  },
};
