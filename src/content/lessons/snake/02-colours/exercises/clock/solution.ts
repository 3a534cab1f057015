export function later(
  hour: number,
  wait: number,
): number {
  return (hour + wait) % 12;
}
