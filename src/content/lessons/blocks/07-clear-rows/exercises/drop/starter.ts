// en: Put the lines in order. Every number moves
// en: one place on, and then a 0 goes in at index
// en: 0.
// zh: 把代码行排好顺序：每个数往后挪一格，然后在下标
// zh: 0 放一个 0。
export function dropAll(numbers: number[]): number[] {
  const rows = [...numbers];
  rows[0] = 0;
  for (let r = rows.length - 1; r > 0; r--) {
    rows[r] = rows[r - 1];
  }
  return rows;
}
