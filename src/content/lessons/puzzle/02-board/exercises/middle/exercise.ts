import { aNumber, defineExercise, examples } from '#authoring/exercise.ts';
import { anyBoard } from '../../../boards.ts';
import { middleTile } from './solution.ts';

export const exercise = defineExercise({
  solution: middleTile,
  returns: aNumber,
  hue: 'orange',
  cases: examples([[4, 1, 3, 7, 2, 6, 0, 5, 8]], [[1, 2, 3, 4, 5, 6, 7, 8, 0]]),
  generate: (random) => [anyBoard(random)],
});
