import { aNumber, defineExercise, examples } from '#authoring/exercise.ts';
import { range, eachOf, everyPair } from '#authoring/inputs.ts';
import { squareOf } from './solution.ts';

export const exercise = defineExercise({
  solution: squareOf,
  returns: aNumber,
  cases: examples([{ player: 1, position: 4 }], [{ player: 3, position: 20 }]),
  everyInput: () =>
    eachOf(
      everyPair(range(0, 3), range(-2, 55)).map(([player, position]) => ({ player, position })),
    ),
});
