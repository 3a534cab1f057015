import { challengeTo } from '#authoring/challenge.ts';
import { examples } from '#authoring/exercise.ts';
import { range, eachOf } from '#authoring/inputs.ts';
import { exercise as main } from '../../exercise.ts';
import { grade } from './solution.ts';

export const exercise = challengeTo(main, {
  solution: grade,
  cases: examples([89.5], [89], [59.5], [72]),
  edges: () => eachOf(range(0, 400).map((quarters) => quarters / 4)),
});
