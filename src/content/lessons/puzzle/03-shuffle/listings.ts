export function pickOne(random: () => number): number {
  // #region pick
  const pick = Math.floor(random() * 9); // 0…8
  // #endregion
  return pick;
}

// #region loop
const seen: number[] = [];
for (let i = 3; i > 0; i--) {
  seen.push(i); // [3], [3, 2], [3, 2, 1]
}
const count = seen.length; // 3
// #endregion

// #region swap
const tiles = [7, 8, 9];
const deal = [...tiles];
const held = deal[0]; // 7
deal[0] = deal[2]; // [9, 8, 9]
deal[2] = held; // [9, 8, 7]
// #endregion

export { count, deal };
