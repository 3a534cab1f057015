import { aBoolean, defineExercise, examples } from '#authoring/exercise.ts';
import { range, eachOf, anyNumbers } from '#authoring/inputs.ts';
import { hasSix } from './solution.ts';

export const exercise = defineExercise({
  solution: hasSix,
  returns: aBoolean,
  hue: 'orange',
  cases: examples([[2, 3, 6]], [[6, 1, 4]], [[5, 5]]),
  edges: () => eachOf(range(1, 12).map((last) => [...range(1, last - 1).fill(1), 6])),
  generate: (random) => [anyNumbers(random, 8, 6).map((n) => n + 1)],
});
