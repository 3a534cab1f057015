import { aNumber, listOf, defineExercise, examples } from '#authoring/exercise.ts';
import { range, everyPair } from '#authoring/inputs.ts';
import { mark } from './solution.ts';

export const exercise = defineExercise({
  solution: mark,
  returns: listOf(aNumber),
  hue: 'green',
  cases: examples([0, 2], [1, 1]),
  everyInput: () => everyPair(range(0, 2), range(0, 2)),
});
