import { aNumber, listOf, defineExercise, examples } from '#authoring/exercise.ts';
import { anyNumbers } from '#authoring/inputs.ts';
import { takePlaces } from './solution.ts';

export const exercise = defineExercise({
  solution: takePlaces,
  returns: listOf(aNumber),
  hue: 'orange',
  cases: examples([[2, 2, 0]], [[3, 1, 3, 0, 1, 2]]),
  generate: (random) => [anyNumbers(random, 8, 4)],
});
