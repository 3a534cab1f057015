import { aString, defineExercise, examples } from '#authoring/exercise.ts';
import { range, eachOf } from '#authoring/inputs.ts';
import { level } from './solution.ts';

export const exercise = defineExercise({
  solution: level,
  returns: aString,
  cases: examples([5], [0], [10]),
  everyInput: () => eachOf(range(0, 30)),
});
