// en: Put the lines in order, so that the first
// en: two tiles change places.
// zh: 把代码行排好顺序，让前两个方块交换位置。
export function swapFirstTwo(tiles: number[]): number[] {
  const deal = [...tiles];
  deal[0] = deal[1];
  const held = deal[0];
  deal[1] = held;
  return deal;
}
