import { aCell, defineExercise, examples } from '#authoring/exercise.ts';
import { randomIndex } from '#games/engine/random.ts';
import { rightOf } from './solution.ts';

export const exercise = defineExercise({
  solution: rightOf,
  returns: aCell,
  cases: examples([{ row: 2, col: 4 }], [{ row: 9, col: 0 }]),
  generate: (random) => [{ row: randomIndex(random, 16), col: randomIndex(random, 10) }],
});
