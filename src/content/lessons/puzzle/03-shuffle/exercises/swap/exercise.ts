import { aNumber, listOf, defineExercise, examples } from '#authoring/exercise.ts';
import { anyBoard } from '../../../boards.ts';
import { swapFirstTwo } from './solution.ts';

export const exercise = defineExercise({
  solution: swapFirstTwo,
  returns: listOf(aNumber),
  hue: 'orange',
  cases: examples([[7, 8, 9]], [[2, 5]]),
  generate: (random) => [anyBoard(random)],
});
