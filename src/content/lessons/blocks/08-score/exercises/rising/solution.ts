export function score(cleared: number): number {
  return cleared * cleared * 5;
}
