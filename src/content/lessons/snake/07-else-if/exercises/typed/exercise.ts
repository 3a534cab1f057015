import { aNumber, defineExercise, examples } from '#authoring/exercise.ts';
import { range, eachOf } from '#authoring/inputs.ts';
import { withBonus } from './solution.ts';

export const exercise = defineExercise({
  solution: withBonus,
  returns: aNumber,
  cases: examples(['85'], ['7'], ['59.5']),
  everyInput: () => eachOf(range(0, 100).map(String)),
});
