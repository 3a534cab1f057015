import { aNumber, defineExercise, examples } from '#authoring/exercise.ts';
import { anyNumbers } from '#authoring/inputs.ts';
import { smallest } from './solution.ts';

export const exercise = defineExercise({
  solution: smallest,
  returns: aNumber,
  cases: examples([[4, 2, 7]], [[9, 9]], [[3, 8, 0]]),
  generate: (random) => [anyNumbers(random, 5, 10)],
});
