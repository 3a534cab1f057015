export function middle(size: number): number {
  return Math.floor(size / 2);
}
