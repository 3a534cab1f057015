import { cellOf } from '#games/puzzle/rules/cell-of.ts';

export function distanceToGoal(board: number[]): number {
  let total = 0;
  for (let tile = 1; tile <= 8; tile++) {
    const now = cellOf(board.indexOf(tile));
    const home = cellOf(tile - 1);
    // en: Add the rows between now and home,
    // en: and then the columns.
    // zh: 加上 now 和 home 相差的行数，
    // zh: 再加上相差的列数。
  }
  return total;
}
