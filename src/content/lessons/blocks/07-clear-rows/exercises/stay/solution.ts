export function nextRow(
  row: number,
  isFull: boolean,
): number {
  if (isFull) {
    return row;
  } else {
    return row - 1;
  }
}
