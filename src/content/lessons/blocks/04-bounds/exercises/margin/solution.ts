import type { Grid } from '#games/engine/types.ts';

export function bounds(piece: Grid): {
  top: number;
  left: number;
  bottom: number;
  right: number;
} {
  let top = piece.length;
  let left = piece.length;
  let bottom = -1;
  let right = -1;
  for (let row = 0; row < piece.length; row++) {
    for (let col = 0; col < piece.length; col++) {
      if (piece[row][col] === 1) {
        if (row < top) top = row;
        if (col < left) left = col;
        if (row > bottom) bottom = row;
        if (col > right) right = col;
      }
    }
  }
  left -= 1;
  right += 1;
  return { top, left, bottom, right };
}
