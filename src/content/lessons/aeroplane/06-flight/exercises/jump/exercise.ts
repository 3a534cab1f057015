import { aNumber, listOf, defineExercise, examples } from '#authoring/exercise.ts';
import { range, eachOf } from '#authoring/inputs.ts';
import { jumpFrom } from './solution.ts';

export const exercise = defineExercise({
  solution: jumpFrom,
  returns: listOf(aNumber),
  hue: 'red',
  cases: examples([5], [21]),
  everyInput: () => eachOf(range(0, 11).map((n) => 4 * n + 1)),
});
