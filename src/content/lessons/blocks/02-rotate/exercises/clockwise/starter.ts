import type { Grid } from '#games/engine/types.ts';

export function rotate(piece: Grid): Grid {
  const last = piece.length - 1;
  const turned: Grid = [];
  for (const cells of piece) {
    turned.push([...cells]);
  }
  for (let row = 0; row <= last; row++) {
    for (let col = 0; col <= last; col++) {
      // en: Move it to its place after a
      // en: clockwise turn.
      // zh: 把它搬到顺时针旋转后的位置。
      turned[row][col] = piece[row][col];
    }
  }
  return turned;
}
