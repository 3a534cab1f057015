import { challengeTo } from '#authoring/challenge.ts';
import { range } from '#authoring/inputs.ts';
import type { Cell, Grid } from '#games/engine/types.ts';
import { exercise as main } from '../../exercise.ts';
import { crawl } from './solution.ts';

export const exercise = challengeTo(main, {
  solution: crawl,
  edges: () => [
    ...(main.edges?.() ?? []),
    ...range(6, 9).map((length): [Grid, Cell] => [
      [[...range(1, length).reverse(), 0]],
      { row: 0, col: length },
    ]),
  ],
});
