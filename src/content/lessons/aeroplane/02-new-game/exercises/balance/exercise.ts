import { aNumber, defineExercise, examples } from '#authoring/exercise.ts';
import { randomIndex } from '#games/engine/random.ts';
import { balance } from './solution.ts';

const YELLOW = { start: 13, streak: 0, kills: 3, losses: 4, pips: 198, planes: [55, 31, 8, -2] };

export const exercise = defineExercise({
  solution: balance,
  returns: aNumber,
  cases: examples([YELLOW], [{ ...YELLOW, kills: 7, losses: 2 }]),
  generate: (random) => [
    { ...YELLOW, kills: randomIndex(random, 9), losses: randomIndex(random, 9) },
  ],
});
