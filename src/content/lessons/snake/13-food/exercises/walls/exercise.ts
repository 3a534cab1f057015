import { challengeTo } from '#authoring/challenge.ts';
import { gridFrom, cellsOf } from '#games/engine/grid.ts';
import type { Cell, Grid } from '#games/engine/types.ts';
import { exercise as main } from '../../exercise.ts';
import { outcome } from './solution.ts';

const RING = gridFrom('000000/023000/014000/000000/000000');

export const exercise = challengeTo(main, {
  solution: outcome,
  edges: () => [
    ...(main.edges?.() ?? []),
    ...cellsOf(RING).map(({ row, col }): [Grid, Cell, Cell] => [
      RING,
      { row, col },
      { row: 0, col: 3 },
    ]),
  ],
});
