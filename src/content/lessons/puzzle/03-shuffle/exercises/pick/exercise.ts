import { aNumber, defineExercise, examples } from '#authoring/exercise.ts';
import { range, everyPair } from '#authoring/inputs.ts';
import { pickIndex } from './solution.ts';

export const exercise = defineExercise({
  solution: pickIndex,
  returns: aNumber,
  cases: examples([0.5, 9], [0.99, 9], [0.3, 4]),
  everyInput: () => everyPair([0, 0.1, 0.25, 0.5, 0.74, 0.999], range(1, 9)),
});
