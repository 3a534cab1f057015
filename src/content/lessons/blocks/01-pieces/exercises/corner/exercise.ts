import { aNumber, defineExercise, examples } from '#authoring/exercise.ts';
import { gridFrom } from '#games/engine/grid.ts';
import { randomPattern } from '../../../samples.ts';
import { topRight } from './solution.ts';

export const exercise = defineExercise({
  solution: topRight,
  returns: aNumber,
  cases: examples([gridFrom('001/000/000')], [gridFrom('110/111/111')]),
  generate: (random) => [randomPattern(random, 3)],
});
