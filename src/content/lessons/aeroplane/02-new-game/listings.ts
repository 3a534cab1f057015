import type { Player } from '#games/aeroplane/types.ts';

// #region player
export const yellow: Player = {
  start: 13,
  streak: 0,
  kills: 3,
  losses: 4,
  pips: 198,
  planes: [55, 31, 8, -2],
};
// #endregion

export function forgetKills(players: Player[]): Player[] {
  // #region loop
  const clean: Player[] = [];
  for (let p = 0; p < 4; p++) {
    const player = { ...players[p] };
    player.kills = 0;
    clean.push(player);
  }
  // #endregion
  return clean;
}
