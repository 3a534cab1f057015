import { aNumber, defineExercise, examples } from '#authoring/exercise.ts';
import { range, eachOf } from '#authoring/inputs.ts';
import { last } from './solution.ts';

export const exercise = defineExercise({
  solution: last,
  returns: aNumber,
  cases: examples([27], [17], [1]),
  everyInput: () => eachOf(range(1, 40)),
});
