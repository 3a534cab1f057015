import { aBoolean, defineExercise, examples } from '#authoring/exercise.ts';
import { range, eachOf } from '#authoring/inputs.ts';
import { isEven } from './solution.ts';

export const exercise = defineExercise({
  solution: isEven,
  returns: aBoolean,
  cases: examples([4], [7], [0]),
  everyInput: () => eachOf(range(0, 36)),
});
