export function pickIndex(
  chance: number,
  count: number,
): number {
  return Math.floor(chance * count);
}
