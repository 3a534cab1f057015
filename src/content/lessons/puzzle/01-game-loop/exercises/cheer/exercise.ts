import { aString, defineExercise, examples } from '#authoring/exercise.ts';
import { cheer } from './solution.ts';

export const exercise = defineExercise({
  solution: cheer,
  returns: aString,
  cases: examples(['Mei'], ['Sam'], ['team']),
});
