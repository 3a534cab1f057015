import { aNumber, defineExercise, examples } from '#authoring/exercise.ts';
import { anyNumbers } from '#authoring/inputs.ts';
import { largest } from './solution.ts';

export const exercise = defineExercise({
  solution: largest,
  returns: aNumber,
  hue: 'green',
  cases: examples([[0, 5, 4, 3, 0]], [[2, 3, 1]], [[0, 0]]),
  generate: (random) => [anyNumbers(random, 6, 12)],
});
