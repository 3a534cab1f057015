export function swapFirstTwo(tiles: number[]): number[] {
  const deal = [...tiles];
  const held = deal[0];
  deal[0] = deal[1];
  deal[1] = held;
  return deal;
}
