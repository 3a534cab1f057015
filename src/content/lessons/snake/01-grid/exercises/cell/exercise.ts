import { aNumber, defineExercise, examples } from '#authoring/exercise.ts';
import { gridFrom } from '#games/engine/grid.ts';
import { randomSnake } from '../../../shared/samples.ts';
import { readCell } from './solution.ts';

export const exercise = defineExercise({
  solution: readCell,
  returns: aNumber,
  hue: 'green',
  cases: examples([gridFrom('0000/3210/0000')], [gridFrom('0210/0345/0000')]),
  generate: (random) => [randomSnake(random)],
});
