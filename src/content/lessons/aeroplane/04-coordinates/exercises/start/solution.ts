export function startOf(player: number): number {
  return 13 * player;
}
