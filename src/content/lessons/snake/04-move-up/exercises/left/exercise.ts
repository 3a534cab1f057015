import { aCell, defineExercise, examples } from '#authoring/exercise.ts';
import { randomCell } from '../../../shared/samples.ts';
import { moveLeft } from './solution.ts';

export const exercise = defineExercise({
  solution: moveLeft,
  returns: aCell,
  cases: examples([{ row: 8, col: 13 }], [{ row: 0, col: 5 }]),
  generate: (random) => [randomCell(random, 17, 27)],
});
