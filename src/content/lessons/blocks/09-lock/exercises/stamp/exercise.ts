import { aNumber, listOf, defineExercise, examples } from '#authoring/exercise.ts';
import { range, everyPair } from '#authoring/inputs.ts';
import { lockRow } from './solution.ts';

export const exercise = defineExercise({
  solution: lockRow,
  returns: listOf(aNumber),
  cases: examples([[1, 1, 0], 2], [[0, 1, 0], 3]),
  everyInput: () => everyPair([[1], [1, 0, 1], [0, 1, 1], [1, 1, 1]], range(0, 3)),
});
