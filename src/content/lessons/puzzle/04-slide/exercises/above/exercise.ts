import { aNumber, defineExercise, examples } from '#authoring/exercise.ts';
import { eachOf } from '#authoring/inputs.ts';
import { GOAL } from '#games/puzzle/board.ts';
import { withEachGap } from '../../../boards.ts';
import { aboveGap } from './solution.ts';

export const exercise = defineExercise({
  solution: aboveGap,
  returns: aNumber,
  hue: 'orange',
  cases: examples([[4, 1, 6, 2, 0, 7, 3, 5, 8]], [[1, 2, 3, 4, 5, 6, 7, 8, 0]]),
  everyInput: () => eachOf(withEachGap(GOAL).filter((board) => board.indexOf(0) >= 3)),
});
