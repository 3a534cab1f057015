import type { Answers } from '#authoring/exercise.ts';
import { randomIndex } from '#games/engine/random.ts';

export const answers: Partial<Answers> = {
  anyInput: (random) => [randomIndex(random, 5)],
  right: ['const score = (n) => [0, 1, 3, 7, 15][n];'],
};
