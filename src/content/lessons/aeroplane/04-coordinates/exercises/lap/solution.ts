export function stepOn(
  square: number,
  steps: number,
): number {
  return (square + steps) % 52;
}
