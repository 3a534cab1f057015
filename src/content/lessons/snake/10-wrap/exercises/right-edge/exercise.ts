import { aNumber, defineExercise, examples } from '#authoring/exercise.ts';
import { range, everyPair } from '#authoring/inputs.ts';
import { wrapRight } from './solution.ts';

export const exercise = defineExercise({
  solution: wrapRight,
  returns: aNumber,
  cases: examples([26, 27], [27, 27], [5, 5]),
  everyInput: () => [2, 5, 27].flatMap((cols) => everyPair(range(0, cols), [cols])),
});
