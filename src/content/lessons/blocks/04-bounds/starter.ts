import type { Grid } from '#games/engine/types.ts';

export function bounds(piece: Grid): {
  top: number;
  left: number;
  bottom: number;
  right: number;
} {
  let top = piece.length;
  // en: These three need better starting values.
  // zh: 这三个的初始值要改一改。
  let left = 0;
  let bottom = piece.length - 1;
  let right = piece.length - 1;
  for (let row = 0; row < piece.length; row++) {
    for (let col = 0; col < piece.length; col++) {
      if (piece[row][col] === 1) {
        if (row < top) top = row;
        // en: Keep the other three records here.
        // zh: 在这里更新另外三项纪录。
      }
    }
  }
  return { top, left, bottom, right };
}
