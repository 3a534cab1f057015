import { aNumber, listOf, defineExercise, examples } from '#authoring/exercise.ts';
import { anyNumbers } from '#authoring/inputs.ts';
import { dropAll } from './solution.ts';

export const exercise = defineExercise({
  solution: dropAll,
  returns: listOf(aNumber),
  cases: examples([[5, 6, 7]], [[1, 2, 3, 4]]),
  generate: (random) => [anyNumbers(random, 16, 9)],
});
