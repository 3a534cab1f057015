import { aNumber, listOf, defineExercise, examples } from '#authoring/exercise.ts';
import { gridFrom } from '#games/engine/grid.ts';
import { randomIndex } from '#games/engine/random.ts';
import { randomPattern } from '../../../samples.ts';
import { lastRow } from './solution.ts';

export const exercise = defineExercise({
  solution: lastRow,
  returns: listOf(aNumber),
  cases: examples([gridFrom('110/010/010')], [gridFrom('0000/0000/0000/1111')]),
  generate: (random) => [randomPattern(random, 3 + randomIndex(random, 4))],
});
