export function dropAll(numbers: number[]): number[] {
  const rows = [...numbers];
  for (let r = rows.length - 1; r > 0; r--) {
    rows[r] = rows[r - 1];
  }
  rows[0] = 0;
  return rows;
}
