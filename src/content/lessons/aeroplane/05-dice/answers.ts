import type { Answers } from '#authoring/exercise.ts';
import { randomIndex } from '#games/engine/random.ts';
import { keepPlaying } from '../situation.ts';

export const answers: Answers = {
  right: [
    `function nextPlayer(player: number, roll: number): number {
  if (roll < 6) player++;
  if (player === 4) player = 0;
  return player;
}`,
    'const nextPlayer = (player, roll) => roll === 6 ? player : [1, 2, 3, 0][player];',
  ],
  wrong: [
    { mistake: 'never-passes', code: 'const nextPlayer = (player, roll) => player;' },
    {
      mistake: 'fifth-seat',
      code: 'const nextPlayer = (player, roll) => roll === 6 ? player : player + 1 % 4;',
    },
    { mistake: 'no-extra-roll', code: 'const nextPlayer = (player, roll) => (player + 1) % 4;' },
    {
      mistake: 'three-seats',
      code: 'const nextPlayer = (player, roll) => roll === 6 ? player : (player + 1) % 3;',
    },
    {
      mistake: 'moves-by-roll',
      code: 'const nextPlayer = (player, roll) => roll === 6 ? player : (player + roll) % 4;',
    },
    {
      mistake: 'nobody',
      code: 'const nextPlayer = (player, roll) => roll === 6 ? player : player - 1;',
    },
  ],
  script: keepPlaying(3),
  anyInput: (random) => [randomIndex(random, 4), 1 + randomIndex(random, 6)],
};
