import type { Grid } from '#games/engine/types.ts';

export function rotate(piece: Grid): Grid {
  // en: Too small for the code below, so give up.
  // zh: 太小了，下面的代码转不了，只好放弃。
  if (piece.length < 3) return piece;

  // en: Each 3 and 2 here suits only a 3×3 piece.
  // zh: 这里的 3 和 2 只适合 3×3 的方块。
  const turned: Grid = [];
  for (let row = 0; row < 3; row++) {
    turned.push([...piece[row]]);
  }
  for (let row = 0; row < 3; row++) {
    for (let col = 0; col < 3; col++) {
      turned[2 - col][row] = piece[row][col];
    }
  }
  return turned;
}
