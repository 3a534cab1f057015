import { aNumber, defineExercise, examples } from '#authoring/exercise.ts';
import { range, everyPair } from '#authoring/inputs.ts';
import { later } from './solution.ts';

export const exercise = defineExercise({
  solution: later,
  returns: aNumber,
  cases: examples([9, 5], [3, 4], [11, 26]),
  everyInput: () => everyPair(range(0, 11), range(0, 30)),
});
