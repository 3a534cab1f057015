import { aBoolean, defineExercise, examples } from '#authoring/exercise.ts';
import { everyPair } from '#authoring/inputs.ts';
import { DIRECTIONS } from '#games/snake/body.ts';
import { goesLeft } from './solution.ts';

export const exercise = defineExercise({
  solution: goesLeft,
  returns: aBoolean,
  cases: examples(['a', 'up'], ['a', 'right'], ['w', 'left']),
  everyInput: () => everyPair(['', ...'wasdx'], [...DIRECTIONS]),
});
