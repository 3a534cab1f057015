export function isTooHigh(row: number): boolean {
  return row <= 1;
}
