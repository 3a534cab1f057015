import { aBoolean, defineExercise, examples } from '#authoring/exercise.ts';
import { range, eachOf } from '#authoring/inputs.ts';
import { isMine } from './solution.ts';

export const exercise = defineExercise({
  solution: isMine,
  returns: aBoolean,
  cases: examples([5], [6], [45]),
  everyInput: () => eachOf(range(0, 49)),
});
