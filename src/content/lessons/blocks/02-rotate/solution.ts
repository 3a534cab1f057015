import type { Grid } from '#games/engine/types.ts';

export function rotate(piece: Grid): Grid {
  const turned = [
    [...piece[0]],
    [...piece[1]],
    [...piece[2]],
  ];
  for (let row = 0; row < 3; row++) {
    for (let col = 0; col < 3; col++) {
      turned[2 - col][row] = piece[row][col];
    }
  }
  return turned;
}
