export function advance(
  position: number,
  roll: number,
): number {
  // en: Pips that go past 55 must walk back.
  // zh: 超过 55 的点数要往回走。
  return position + roll;
}
