import type { Answers } from '#authoring/exercise.ts';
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
    { mistake: 'not-four', code: inPlace('p <= 4', 'pips: 0, planes: [-2, -2, -2, -2]') },
  ],
  script: keepPlaying(1),
};
