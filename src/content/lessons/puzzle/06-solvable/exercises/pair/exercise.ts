import { aBoolean, defineExercise, examples } from '#authoring/exercise.ts';
import { range, everyPair } from '#authoring/inputs.ts';
import { isInversion } from './solution.ts';

export const exercise = defineExercise({
  solution: isInversion,
  returns: aBoolean,
  cases: examples([8, 7], [2, 5], [3, 0]),
  everyInput: () => everyPair(range(0, 8), range(0, 8)),
});
