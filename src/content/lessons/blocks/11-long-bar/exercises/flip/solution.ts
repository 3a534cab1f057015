import type { Grid } from '#games/engine/types.ts';

export function rotate(piece: Grid): Grid {
  const size = piece.length;
  const last = size - 1;
  const turned: Grid = [];
  for (let row = 0; row < size; row++) {
    turned.push([...piece[row]]);
  }
  for (let row = 0; row < size; row++) {
    for (let col = 0; col < size; col++) {
      turned[row][last - col] = piece[row][col];
    }
  }
  return turned;
}
