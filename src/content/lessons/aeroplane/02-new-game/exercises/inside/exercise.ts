import { aNumber, listOf, defineExercise, examples } from '#authoring/exercise.ts';
import { listStarts } from './solution.ts';

export const exercise = defineExercise({
  solution: listStarts,
  returns: listOf(aNumber),
  hue: 'red',
  cases: examples([]),
});
