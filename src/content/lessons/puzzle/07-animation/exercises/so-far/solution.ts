export function soFar(
  from: number,
  to: number,
  progress: number,
): number {
  return (to - from) * progress;
}
