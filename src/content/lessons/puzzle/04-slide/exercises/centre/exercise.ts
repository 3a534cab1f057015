import { aBoolean, defineExercise, examples } from '#authoring/exercise.ts';
import { range, everyPair } from '#authoring/inputs.ts';
import { isCentre } from './solution.ts';

export const exercise = defineExercise({
  solution: isCentre,
  returns: aBoolean,
  cases: examples([1, 1], [1, 0], [2, 2]),
  everyInput: () => everyPair(range(0, 2), range(0, 2)),
});
