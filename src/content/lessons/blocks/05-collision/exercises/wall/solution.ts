export function isOutside(col: number): boolean {
  return col < 0 || col >= 11;
}
