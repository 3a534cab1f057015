export function nextPlayer(
  player: number,
  roll: number,
): number {
  if (roll === 6) return player;
  return (player + 1) % 4;
}
