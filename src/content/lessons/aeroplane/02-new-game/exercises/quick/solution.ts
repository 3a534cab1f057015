import type { Player } from '#games/aeroplane/types.ts';

export function resetPlayers(
  players: Player[],
): Player[] {
  const clean: Player[] = [];
  for (let p = 0; p < 4; p++) {
    const player = { ...players[p] };
    player.start = 13 * p;
    player.streak = 0;
    player.kills = 0;
    player.losses = 0;
    player.pips = 0;
    player.planes = [-1, -2, -2, -2];
    clean.push(player);
  }
  return clean;
}
