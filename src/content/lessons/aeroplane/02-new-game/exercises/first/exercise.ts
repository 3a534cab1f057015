import { aNumber, defineExercise, examples } from '#authoring/exercise.ts';
import { range } from '#authoring/inputs.ts';
import { randomIndex } from '#games/engine/random.ts';
import { firstPlane } from './solution.ts';

export const exercise = defineExercise({
  solution: firstPlane,
  returns: aNumber,
  hue: 'red',
  cases: examples([[55, 31, 8, -2]], [[4, -1, 20, 9]]),
  generate: (random) => [range(1, 4).map(() => randomIndex(random, 56))],
});
