export function mark(
  head: number,
  tail: number,
): number[] {
  const row = [9, 9, 9];
  row[tail] = 0;
  row[head] = 1;
  return row;
}
