// en: Return the index of the place just above the
// en: gap.
// zh: 返回空位正上方那一格的下标。
export function aboveGap(board: number[]): number {
  const gap = board.indexOf(0);
  return gap;
}
