import type { Player } from '#games/aeroplane/types.ts';

export function resetPlayers(
  players: Player[],
): Player[] {
  // en: Two things in here are wrong.
  // zh: 这里面有两处错误。
  const clean: Player[] = [];
  let p = 0;
  for (p = 0; p < 4; p++) {
    const player = { ...players[p] };
    player.start = 13 * p;
    player.streak = 0;
    player.kills = 0;
    player.losses = 0;
    player.planes = [55, 55, 55, 55];
    clean.push(player);
  }
  const player = { ...players[p] };
  player.pips = 0;
  return clean;
}
