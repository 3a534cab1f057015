import { aNumber, defineExercise, examples } from '#authoring/exercise.ts';
import { range, eachOf } from '#authoring/inputs.ts';
import { spare } from './solution.ts';

export const exercise = defineExercise({
  solution: spare,
  returns: aNumber,
  cases: examples([14], [8], [3]),
  everyInput: () => eachOf(range(0, 60)),
});
