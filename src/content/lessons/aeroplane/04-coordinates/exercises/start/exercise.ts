import { aNumber, defineExercise, examples } from '#authoring/exercise.ts';
import { range, eachOf } from '#authoring/inputs.ts';
import { startOf } from './solution.ts';

export const exercise = defineExercise({
  solution: startOf,
  returns: aNumber,
  cases: examples([0], [1], [2], [3]),
  everyInput: () => eachOf(range(0, 3)),
});
