export function nextPlayer(
  player: number,
  roll: number,
): number {
  if (roll === 6) return player;
  if (roll === 1) return (player + 3) % 4;
  return (player + 1) % 4;
}
