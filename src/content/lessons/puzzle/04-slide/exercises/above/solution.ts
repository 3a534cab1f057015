export function aboveGap(board: number[]): number {
  const gap = board.indexOf(0);
  return gap - 3;
}
