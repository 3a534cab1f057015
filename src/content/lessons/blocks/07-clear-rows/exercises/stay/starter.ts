// en: After a full row, look at the same row
// en: again. Otherwise go up one. Add an if and an
// en: else.
// zh: 消掉满行后，要再看同一行；否则往上走一行。补上
// zh: if 和 else。
export function nextRow(
  row: number,
  isFull: boolean,
): number {
  return row - 1;
}
