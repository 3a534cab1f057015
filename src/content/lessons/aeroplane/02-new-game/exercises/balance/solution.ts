import type { Player } from '#games/aeroplane/types.ts';

export function balance(player: Player): number {
  return player.kills - player.losses;
}
