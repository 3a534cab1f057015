import { cellOf } from '#games/puzzle/rules/cell-of.ts';

export function distanceToGoal(board: number[]): number {
  let total = 0;
  for (let tile = 1; tile < board.length; tile++) {
    const now = cellOf(board.indexOf(tile));
    const home = cellOf(tile - 1);
    total += Math.abs(now.row - home.row);
    total += Math.abs(now.col - home.col);
  }
  return total * 2;
}
