import type { Play, Start } from '#authoring/program.ts';
import type { Player } from '#games/aeroplane/types.ts';

export const GROUNDED = [-2, -2, -2, -2];

/** The program with each player's planes where we put them, and red to play. */
export function seated(start: (how: Start) => Play, planes: number[][], PEOPLE = 4): Play {
  const game = start({ set: { PEOPLE, UNIT: 21 } });
  const players = [0, 1, 2, 3].map((seat): Player => ({
    ...{ start: 13 * seat, streak: 0, kills: 0, losses: 0, pips: 0 },
    planes: planes[seat] ?? GROUNDED,
  }));
  game.assign('players', players);
  game.wait(1);
  return game;
}

export function playerIn(game: Play, seat: number): Partial<Player> {
  return Object(Object(game.read('players'))[seat]);
}
