import { aNumber, defineExercise, examples } from '#authoring/exercise.ts';
import { anyNumbers } from '#authoring/inputs.ts';
import { bestIndex } from './solution.ts';

export const exercise = defineExercise({
  solution: bestIndex,
  returns: aNumber,
  hue: 'red',
  cases: examples([[10, 26, 1]], [[-2, -4]], [[1, 6, 22]], [[-4, 0]], [[-2, 8, -2, 17]]),
  generate: (random) => [anyNumbers(random, 4, 40).map((n) => n - 6)],
  accepts: (yours, expected, scores: number[]) => scores[yours] === scores[expected],
});
