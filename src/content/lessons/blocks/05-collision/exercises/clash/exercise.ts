import { aBoolean, defineExercise, examples } from '#authoring/exercise.ts';
import { everyPair } from '#authoring/inputs.ts';
import { clash } from './solution.ts';

export const exercise = defineExercise({
  solution: clash,
  returns: aBoolean,
  cases: examples([1, 1], [1, 0], [0, 1], [0, 0]),
  everyInput: () => everyPair([0, 1], [0, 1]),
});
