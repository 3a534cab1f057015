export function isFull(cells: number[]): boolean {
  return !cells.includes(0);
}
