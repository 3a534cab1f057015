import type { Grid } from '#games/engine/types.ts';

export function rotate(piece: Grid): Grid {
  const last = piece.length - 1;
  const turned: Grid = [];
  for (const cells of piece) {
    turned.push([...cells]);
  }
  for (let row = 0; row <= last; row++) {
    for (let col = 0; col <= last; col++) {
      turned[col][last - row] = piece[row][col];
    }
  }
  return turned;
}
