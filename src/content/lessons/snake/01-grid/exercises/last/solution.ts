export function last(size: number): number {
  return size - 1;
}
