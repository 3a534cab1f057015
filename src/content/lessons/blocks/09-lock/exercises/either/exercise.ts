import { aNumber, defineExercise, examples } from '#authoring/exercise.ts';
import { everyPair } from '#authoring/inputs.ts';
import { either } from './solution.ts';

export const exercise = defineExercise({
  solution: either,
  returns: aNumber,
  cases: examples([1, 0], [0, 1], [1, 1], [0, 0]),
  everyInput: () => everyPair([0, 1], [0, 1]),
});
