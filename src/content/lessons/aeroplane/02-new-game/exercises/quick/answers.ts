import type { Answers } from '#authoring/exercise.ts';

export const answers: Partial<Answers> = {
  right: [
    'const resetPlayers = (players) => players.map((_, p) => ({ start: 13 * p, streak: 0, kills: 0, losses: 0, pips: 0, planes: [-2, -2, -2, -1] }));',
  ],
};
