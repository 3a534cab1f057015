export function score(cleared: number): number {
  if (cleared === 1) return 5;
  if (cleared === 2) return 12;
  return cleared * 10;
}
