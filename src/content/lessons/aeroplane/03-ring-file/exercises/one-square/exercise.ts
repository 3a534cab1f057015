import { aNumber, recordOf, defineExercise, examples } from '#authoring/exercise.ts';
import { range } from '#authoring/inputs.ts';
import { randomIndex } from '#games/engine/random.ts';
import { firstSquare } from './solution.ts';

export const exercise = defineExercise({
  solution: firstSquare,
  returns: recordOf({ x: aNumber, y: aNumber }),
  hue: 'red',
  cases: examples([['1.5', '5.5', '2.5', '5']], [['3', '12']]),
  generate: (random) => [range(1, 4).map(() => String(randomIndex(random, 35) / 2))],
});
