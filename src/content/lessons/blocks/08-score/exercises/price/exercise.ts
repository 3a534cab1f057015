import { aNumber, defineExercise, examples } from '#authoring/exercise.ts';
import { range, eachOf } from '#authoring/inputs.ts';
import { price } from './solution.ts';

export const exercise = defineExercise({
  solution: price,
  returns: aNumber,
  cases: examples([3], [6], [10]),
  everyInput: () => eachOf(range(0, 20)),
});
