// en: Only row 1, column 1 is the centre, but
// en: other places get true. Find the slip.
// zh: 只有第 1 行第 1 列是正中间，可是别的位置也得到
// zh: 了 true。找出错在哪里。
export function isCentre(
  row: number,
  col: number,
): boolean {
  return row === 1 || col === 1;
}
