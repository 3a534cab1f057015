// en: Put the lines in order. Both writes may hit
// en: one place, and then the 1 must stay.
// zh: 把代码行排好顺序。两次可能写到同一格，这时要留
// zh: 下 1。
export function mark(
  head: number,
  tail: number,
): number[] {
  const row = [9, 9, 9];
  row[head] = 1;
  row[tail] = 0;
  return row;
}
