import { aNumber, defineExercise, examples } from '#authoring/exercise.ts';
import { range, everyPair } from '#authoring/inputs.ts';
import { bigger } from './solution.ts';

export const exercise = defineExercise({
  solution: bigger,
  returns: aNumber,
  cases: examples([7, 3], [2, 9], [4, 4]),
  everyInput: () => everyPair(range(-2, 12), range(-2, 12)),
});
