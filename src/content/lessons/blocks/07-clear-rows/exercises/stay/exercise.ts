import { aNumber, defineExercise, examples } from '#authoring/exercise.ts';
import { range, everyPair } from '#authoring/inputs.ts';
import { nextRow } from './solution.ts';

export const exercise = defineExercise({
  solution: nextRow,
  returns: aNumber,
  cases: examples([15, false], [15, true], [3, true]),
  everyInput: () => everyPair(range(0, 15), [false, true]),
});
