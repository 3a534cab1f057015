import { aGrid, defineExercise, examples } from '#authoring/exercise.ts';
import { range, everyPair } from '#authoring/inputs.ts';
import { gridFrom } from '#games/engine/grid.ts';
import { wipe } from './solution.ts';

export const exercise = defineExercise({
  solution: wipe,
  returns: aGrid,
  hue: 'green',
  cases: examples([gridFrom('056/347/210'), { row: 1, col: 2 }]),
  everyInput: () =>
    everyPair(
      [gridFrom('123/654/789')],
      everyPair(range(0, 2), range(0, 2)).map(([row, col]) => ({ row, col })),
    ),
});
