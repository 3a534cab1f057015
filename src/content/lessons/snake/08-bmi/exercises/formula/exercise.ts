import { aNumber, defineExercise, examples } from '#authoring/exercise.ts';
import { everyPair } from '#authoring/inputs.ts';
import { bmiOf } from './solution.ts';

export const exercise = defineExercise({
  solution: bmiOf,
  returns: aNumber,
  cases: examples([80, 2], [54, 1.5]),
  everyInput: () => everyPair([45, 70, 96], [1.5, 1.75, 2]),
  // Sums done in another order may differ in their last digits.
  accepts: (yours, expected) => Math.abs(yours - expected) < 1e-6,
});
