// en: Return how many pips go past 55, or 0 if
// en: none do. Complete the last line.
// zh: 返回超过 55 的点数，没超过就返回 0。补全最后一
// zh: 行。
export function sparePips(
  position: number,
  roll: number,
): number {
  const target = position + roll;
  if (target <= 55) return 0;
  return roll;
}
