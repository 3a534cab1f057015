import { challengeTo } from '#authoring/challenge.ts';
import { sameValue } from '#common/values.ts';
import { situation } from '../../../situation.ts';
import type { Player } from '#games/aeroplane/types.ts';
import { exercise as main } from '../../exercise.ts';
import { LAST_GAME } from '../../records.ts';
import { resetPlayers } from './solution.ts';

const inOrder = (players: Player[]): Player[] =>
  players.map((player) => ({ ...player, planes: [...player.planes].sort() }));

export const exercise = challengeTo(main, {
  solution: resetPlayers,
  scenario: {
    game: situation({ leftOver: LAST_GAME, extras: ['counters'], beats: [] }),
    isOver: () => true,
  },
  // Any of the four planes will do.
  accepts: (yours, expected) => sameValue(inOrder(yours), inOrder(expected)),
});
