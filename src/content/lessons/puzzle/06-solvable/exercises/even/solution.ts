export function isEven(count: number): boolean {
  return count % 2 === 0;
}
