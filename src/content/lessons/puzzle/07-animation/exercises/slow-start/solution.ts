export function between(
  from: number,
  to: number,
  progress: number,
): number {
  const trip = to - from;
  return from + trip * progress * progress;
}
