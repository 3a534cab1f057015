import { aBoolean, defineExercise, examples } from '#authoring/exercise.ts';
import { range, eachOf } from '#authoring/inputs.ts';
import { isTooHigh } from './solution.ts';

export const exercise = defineExercise({
  solution: isTooHigh,
  returns: aBoolean,
  cases: examples([0], [1], [2]),
  everyInput: () => eachOf(range(0, 15)),
});
