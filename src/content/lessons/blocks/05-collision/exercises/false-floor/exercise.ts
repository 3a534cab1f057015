import { challengeTo } from '#authoring/challenge.ts';
import { exercise as main } from '../../exercise.ts';
import { canMove } from './solution.ts';

export const exercise = challengeTo(main, {
  solution: canMove,
  edges: () =>
    (main.edges?.() ?? []).flatMap(([well, piece, { row, col }]) => [
      [well, piece, { row: row < 2 ? row : row - 2, col }],
    ]),
});
