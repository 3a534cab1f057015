import { aBoolean, defineExercise, examples } from '#authoring/exercise.ts';
import { range, everyPair } from '#authoring/inputs.ts';
import { isHome } from './solution.ts';

export const exercise = defineExercise({
  solution: isHome,
  returns: aBoolean,
  cases: examples([1, 0], [4, 4], [8, 7]),
  everyInput: () => everyPair(range(1, 8), range(0, 8)),
});
