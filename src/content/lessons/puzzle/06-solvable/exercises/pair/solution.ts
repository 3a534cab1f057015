export function isInversion(
  first: number,
  later: number,
): boolean {
  return first > later && later !== 0;
}
