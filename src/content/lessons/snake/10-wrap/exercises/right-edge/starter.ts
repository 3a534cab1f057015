// en: With 27 columns, column 27 should become 0.
// en: Find the slip.
// zh: 一共 27 列时，第 27 列应该变成第 0 列。找出错
// zh: 在哪里。
export function wrapRight(
  col: number,
  cols: number,
): number {
  if (col > cols) {
    return 0;
  }
  return col;
}
