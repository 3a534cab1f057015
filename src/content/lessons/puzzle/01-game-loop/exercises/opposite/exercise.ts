import { aString, defineExercise, examples } from '#authoring/exercise.ts';
import { eachOf } from '#authoring/inputs.ts';
import { opposite } from './solution.ts';

export const exercise = defineExercise({
  solution: opposite,
  returns: aString,
  cases: examples(['up'], ['down'], ['left']),
  everyInput: () => eachOf(['up', 'down', 'left', 'right', '']),
});
