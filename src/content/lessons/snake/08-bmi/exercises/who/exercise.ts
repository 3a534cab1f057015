import { challengeTo } from '#authoring/challenge.ts';
import { examples } from '#authoring/exercise.ts';
import { everyPair } from '#authoring/inputs.ts';
import { exercise as main } from '../../exercise.ts';
import { bmiBand } from './solution.ts';

export const exercise = challengeTo(main, {
  solution: bmiBand,
  cases: examples([70, 1.75], [96, 2], [100, 2], [116, 2], [120, 2]),
  edges: () => [...(main.edges?.() ?? []), ...everyPair([74, 99.996, 100.1, 119.996], [2])],
});
