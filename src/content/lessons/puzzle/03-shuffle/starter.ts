export function shuffle(
  tiles: number[],
  random: () => number,
): number[] {
  const deal = [...tiles];
  for (let i = deal.length - 1; i > 0; i--) {
    // en: Pick an index from 0 to i, i included.
    // zh: 在 0 到 i 里抽一个下标，i 也算。

    // en: Swap the tile there with deal[i].
    // zh: 把那里的方块和 deal[i] 交换。
  }
  return deal;
}
