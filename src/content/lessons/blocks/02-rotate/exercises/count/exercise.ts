import { aNumber, defineExercise, examples } from '#authoring/exercise.ts';
import { gridFrom } from '#games/engine/grid.ts';
import { randomPattern } from '../../../samples.ts';
import { countBlocks } from './solution.ts';

export const exercise = defineExercise({
  solution: countBlocks,
  returns: aNumber,
  cases: examples([gridFrom('110/010/010')], [gridFrom('111/101/111')]),
  generate: (random) => [randomPattern(random, 3)],
});
