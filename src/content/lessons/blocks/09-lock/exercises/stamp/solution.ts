export function lockRow(
  cells: number[],
  col: number,
): number[] {
  const locked = [0, 0, 0, 0, 0, 0];
  for (let c = 0; c < cells.length; c++) {
    if (cells[c] === 1) locked[col + c] = 1;
  }
  return locked;
}
