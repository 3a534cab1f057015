import { aNumber, listOf, defineExercise, examples } from '#authoring/exercise.ts';
import { anyNumbers } from '#authoring/inputs.ts';
import { filledCols } from './solution.ts';

export const exercise = defineExercise({
  solution: filledCols,
  returns: listOf(aNumber),
  cases: examples([[1, 1, 0]], [[0, 1, 0, 1]]),
  generate: (random) => [anyNumbers(random, 12, 2)],
});
