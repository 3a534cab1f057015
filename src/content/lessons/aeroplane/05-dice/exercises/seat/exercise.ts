import { aNumber, defineExercise, examples } from '#authoring/exercise.ts';
import { range, everyPair } from '#authoring/inputs.ts';
import { nextSeat } from './solution.ts';

export const exercise = defineExercise({
  solution: nextSeat,
  returns: aNumber,
  cases: examples([1, 4], [3, 4], [5, 6]),
  everyInput: () => range(2, 7).flatMap((seats) => everyPair(range(0, seats - 1), [seats])),
});
