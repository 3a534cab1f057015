export function shuffle(
  tiles: number[],
  random: () => number,
): number[] {
  const deal = [...tiles];
  for (let i = deal.length - 1; i > 0; i--) {
    const pick = Math.floor(random() * i);
    const held = deal[i];
    deal[i] = deal[pick];
    deal[pick] = held;
  }
  return deal;
}
