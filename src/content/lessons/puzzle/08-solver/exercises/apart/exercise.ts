import { aNumber, defineExercise, examples } from '#authoring/exercise.ts';
import { range, everyPair } from '#authoring/inputs.ts';
import { cellOf } from '#games/puzzle/rules/cell-of.ts';
import { rowsApart } from './solution.ts';

export const exercise = defineExercise({
  solution: rowsApart,
  returns: aNumber,
  cases: examples(
    [
      { row: 2, col: 0 },
      { row: 1, col: 2 },
    ],
    [
      { row: 0, col: 1 },
      { row: 2, col: 1 },
    ],
  ),
  everyInput: () => everyPair(range(0, 8).map(cellOf), range(0, 8).map(cellOf)),
});
