import { aNumber, defineExercise, examples } from '#authoring/exercise.ts';
import { range, eachOf } from '#authoring/inputs.ts';
import { backwards } from './solution.ts';

export const exercise = defineExercise({
  solution: backwards,
  returns: aNumber,
  cases: examples([0], [1], [2]),
  everyInput: () => eachOf(range(0, 2)),
});
