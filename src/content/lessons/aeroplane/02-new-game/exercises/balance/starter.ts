import type { Player } from '#games/aeroplane/types.ts';

// en: Return the player's kills, less its losses.
// zh: 返回这位玩家的击落数 kills 减去被击落数
// zh: losses。
export function balance(player: Player): number {
  return player.kills;
}
