import { aString, defineExercise, examples } from '#authoring/exercise.ts';
import { eachOf } from '#authoring/inputs.ts';
import { DIRECTIONS } from '#games/snake/body.ts';
import { turnRight } from './solution.ts';

export const exercise = defineExercise({
  solution: turnRight,
  returns: aString,
  cases: examples(['up'], ['right'], ['down'], ['left']),
  everyInput: () => eachOf([...DIRECTIONS]),
});
