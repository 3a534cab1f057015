export function filledCols(cells: number[]): number[] {
  const cols: number[] = [];
  for (let col = 0; col < cells.length; col++) {
    if (cells[col] === 1) {
      cols.push(col);
    }
  }
  return cols;
}
