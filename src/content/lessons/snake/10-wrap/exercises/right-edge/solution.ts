export function wrapRight(
  col: number,
  cols: number,
): number {
  if (col >= cols) {
    return 0;
  }
  return col;
}
