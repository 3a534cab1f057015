export function sparePips(
  position: number,
  roll: number,
): number {
  const target = position + roll;
  if (target <= 55) return 0;
  return target - 55;
}
