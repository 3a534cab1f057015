import { aCell, defineExercise, examples } from '#authoring/exercise.ts';
import { randomCell } from '../../../shared/samples.ts';
import { upThenLeft } from './solution.ts';

export const exercise = defineExercise({
  solution: upThenLeft,
  returns: aCell,
  cases: examples([{ row: 8, col: 13 }], [{ row: 2, col: 5 }]),
  generate: (random) => [randomCell(random, 17, 27)],
});
