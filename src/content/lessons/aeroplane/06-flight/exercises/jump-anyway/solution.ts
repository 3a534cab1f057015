export function afterLanding(
  position: number,
  blockers: number,
): number[] {
  if (position === 17) {
    if (blockers >= 2) return [17, 21];
    return [17, 29, 33];
  }
  if (position === 13) {
    if (blockers >= 2) return [13, 17];
    return [13, 17, 29];
  }
  if (position % 4 === 1 && position < 49) {
    return [position, position + 4];
  }
  return [position];
}
