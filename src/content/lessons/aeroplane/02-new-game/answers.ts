import type { Answers } from '#authoring/exercise.ts';
import type { Player } from '#games/aeroplane/types.ts';
import { randomIndex } from '#games/engine/random.ts';
import { keepPlaying } from '../situation.ts';

const inPlace = (test: string, fields: string): string => `function resetPlayers(players) {
  for (let p = 0; ${test}; p++) {
    players[p] = { ...players[p], start: 13 * p, streak: 0, kills: 0, losses: 0, ${fields} };
  }
  return players;
}`;

export const answers: Answers = {
  right: [
    `const resetPlayers = (players: Player[]): Player[] =>
  players.map((_, p) => ({ planes: Array(4).fill(-2), pips: 0, losses: 0, kills: 0, streak: 0, start: p * 13 }));`,
    inPlace('p < 4', 'pips: 0, planes: [-2, -2, -2, -2]'),
  ],
  wrong: [
    { mistake: 'begins-finished', code: inPlace('p < 4', 'pips: 0, planes: [55, 55, 55, 55]') },
    { mistake: 'not-in-hangar', code: inPlace('p < 4', 'pips: 0, planes: [0, 0, 0, 0]') },
    { mistake: 'pips-kept', code: inPlace('p < 4', 'planes: [-2, -2, -2, -2]') },
    { mistake: 'not-four', code: 'const resetPlayers = (players) => players.slice(1);' },
    { mistake: 'not-four-planes', code: inPlace('p < 4', 'pips: 0, planes: [-2]') },
    {
      mistake: 'counter-left',
      code: inPlace('p < 4', 'pips: p ? players[p].pips : 0, planes: [-2, -2, -2, -2]'),
    },
  ],
  script: keepPlaying(1),
  anyInput(random) {
    const below = (count: number): number => randomIndex(random, count);
    const player = (): Player => ({
      start: below(52),
      streak: below(4),
      kills: below(20),
      losses: below(20),
      pips: below(500),
      planes: Array.from({ length: 4 }, () => below(58) - 2),
    });
    return [Array.from({ length: 4 }, player)];
  },
};
