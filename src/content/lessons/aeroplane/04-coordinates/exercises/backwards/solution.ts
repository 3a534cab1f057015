export function toAbsolute(
  player: number,
  position: number,
): number {
  if (position < 0 || position > 49) return -1;
  return (13 * player - position + 52) % 52;
}
