import type { Cell, Grid } from '#games/engine/types.ts';

export function lock(
  well: Grid,
  piece: Grid,
  at: Cell,
): Grid {
  const locked: Grid = [];
  for (let row = 0; row < well.length; row++) {
    locked.push([...well[row]]);
  }
  for (let r = 0; r < piece.length; r++) {
    for (let c = 0; c < piece.length; c++) {
      if (piece[r][c] === 1) {
        locked[at.row + r][at.col + c] = 1;
      }
    }
  }
  for (let col = 0; col < well[0].length; col++) {
    let free = well.length - 1;
    for (let row = free; row >= 0; row--) {
      if (locked[row][col] === 1) {
        locked[row][col] = 0;
        locked[free][col] = 1;
        free--;
      }
    }
  }
  return locked;
}
