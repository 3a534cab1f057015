import type { Cell, Grid } from '#games/engine/types.ts';

export function canMove(
  well: Grid,
  piece: Grid,
  at: Cell,
): boolean {
  for (let r = 0; r < piece.length; r++) {
    for (let c = 0; c < piece.length; c++) {
      if (piece[r][c] === 1) {
        const row = at.row + r;
        const col = at.col + c;
        if (col < 0) return false;
        if (col >= well[0].length) return false;
        if (row >= well.length - 2) return false;
        if (well[row][col] === 1) return false;
      }
    }
  }
  return true;
}
