export function backwards(n: number): number {
  return 2 - n;
}
