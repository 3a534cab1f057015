import { aNumber, defineExercise, examples } from '#authoring/exercise.ts';
import { range, everyPair } from '#authoring/inputs.ts';
import { stepOn } from './solution.ts';

export const exercise = defineExercise({
  solution: stepOn,
  returns: aNumber,
  cases: examples([10, 3], [50, 4], [51, 1]),
  everyInput: () => everyPair(range(0, 51), range(1, 6)),
});
