import { aNumber, defineExercise, examples } from '#authoring/exercise.ts';
import { range, eachOf } from '#authoring/inputs.ts';
import { older } from './solution.ts';

export const exercise = defineExercise({
  solution: older,
  returns: aNumber,
  cases: examples([3], [0], [1]),
  everyInput: () => eachOf(range(0, 40)),
});
