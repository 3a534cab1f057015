export function clash(a: number, b: number): boolean {
  return a === 1 && b === 1;
}
