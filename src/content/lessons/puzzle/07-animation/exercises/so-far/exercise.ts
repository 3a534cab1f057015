import { aNumber, defineExercise, examples } from '#authoring/exercise.ts';
import { randomIndex } from '#games/engine/random.ts';
import { soFar } from './solution.ts';

export const exercise = defineExercise({
  solution: soFar,
  returns: aNumber,
  cases: examples([100, 300, 0.5], [20, 60, 0.25], [80, 40, 1]),
  generate: (random) => [
    randomIndex(random, 300),
    randomIndex(random, 300),
    randomIndex(random, 9) / 8,
  ],
});
