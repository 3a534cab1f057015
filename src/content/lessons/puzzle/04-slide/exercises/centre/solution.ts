export function isCentre(
  row: number,
  col: number,
): boolean {
  return row === 1 && col === 1;
}
