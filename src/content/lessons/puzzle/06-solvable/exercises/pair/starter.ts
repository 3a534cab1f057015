// en: The gap, 0, is never part of an inversion.
// en: Add that test with &&.
// zh: 空位 0 不算在逆序对里。用 && 补上这个条件。
export function isInversion(
  first: number,
  later: number,
): boolean {
  return first > later;
}
