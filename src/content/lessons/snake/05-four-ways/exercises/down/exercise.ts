import { aNumber, defineExercise, examples } from '#authoring/exercise.ts';
import { range, everyPair } from '#authoring/inputs.ts';
import { DIRECTIONS } from '#games/snake/body.ts';
import { nextRow } from './solution.ts';

export const exercise = defineExercise({
  solution: nextRow,
  returns: aNumber,
  cases: examples([8, 'up'], [8, 'down'], [8, 'left']),
  everyInput: () => everyPair(range(0, 16), [...DIRECTIONS]),
});
