import { aBoolean, defineExercise, examples } from '#authoring/exercise.ts';
import { range, eachOf } from '#authoring/inputs.ts';
import { isOutside } from './solution.ts';

export const exercise = defineExercise({
  solution: isOutside,
  returns: aBoolean,
  cases: examples([-1], [10], [11]),
  everyInput: () => eachOf(range(-3, 14)),
});
