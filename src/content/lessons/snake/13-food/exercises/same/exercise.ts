import { aBoolean, defineExercise, examples } from '#authoring/exercise.ts';
import { range, everyPair } from '#authoring/inputs.ts';
import { isSame } from './solution.ts';

const CELLS = everyPair(range(0, 3), range(0, 3)).map(([row, col]) => ({ row, col }));

export const exercise = defineExercise({
  solution: isSame,
  returns: aBoolean,
  cases: examples(
    [
      { row: 2, col: 5 },
      { row: 2, col: 5 },
    ],
    [
      { row: 2, col: 5 },
      { row: 2, col: 6 },
    ],
  ),
  everyInput: () => everyPair(CELLS, CELLS),
});
