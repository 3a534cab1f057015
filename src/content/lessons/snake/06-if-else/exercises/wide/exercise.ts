import { challengeTo } from '#authoring/challenge.ts';
import { examples } from '#authoring/exercise.ts';
import { range, eachOf } from '#authoring/inputs.ts';
import { exercise as main } from '../../exercise.ts';
import { oddOrEven } from './solution.ts';

export const exercise = challengeTo(main, {
  solution: oddOrEven,
  cases: examples([1], [2], [3], [4], [5]),
  everyInput: () => eachOf(range(1, 459)),
  edges: undefined,
  generate: undefined,
});
