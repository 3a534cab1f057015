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
        // en: Right wall? Floor? A settled block?
        // zh: 右墙？井底？落定的小方格？
      }
    }
  }
  return true;
}
