export function advance(
  position: number,
  roll: number,
): number {
  const target = position + roll;
  if (target <= 55) return target;
  return position;
}
