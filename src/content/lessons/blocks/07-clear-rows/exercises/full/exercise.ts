import { aBoolean, defineExercise, examples } from '#authoring/exercise.ts';
import { anyNumbers } from '#authoring/inputs.ts';
import { isFull } from './solution.ts';

export const exercise = defineExercise({
  solution: isFull,
  returns: aBoolean,
  cases: examples([[1, 1, 1, 1]], [[1, 0, 1, 1]]),
  generate: (random) => [anyNumbers(random, 5, 2)],
});
