import { aNumber, listOf, defineExercise, examples } from '#authoring/exercise.ts';
import { countUp } from './solution.ts';

export const exercise = defineExercise({
  solution: countUp,
  returns: listOf(aNumber),
  hue: 'green',
  cases: examples([]),
});
