import type { Cell, Grid } from '../../engine/types.ts';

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
  return locked;
}
