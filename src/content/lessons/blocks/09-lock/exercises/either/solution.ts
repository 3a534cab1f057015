export function either(a: number, b: number): number {
  if (a === 1 || b === 1) return 1;
  return 0;
}
