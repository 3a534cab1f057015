import { aNumber, defineExercise, examples } from '#authoring/exercise.ts';
import { range, everyPair } from '#authoring/inputs.ts';
import { sparePips } from './solution.ts';

export const exercise = defineExercise({
  solution: sparePips,
  returns: aNumber,
  cases: examples([52, 3], [52, 5], [54, 6]),
  everyInput: () => everyPair(range(-1, 54), range(1, 6)),
});
