import { challengeTo } from '#authoring/challenge.ts';
import { winsAtLeast } from '../../wins-enough.ts';
import { exercise as main } from '../../exercise.ts';
import { chooseMove } from './solution.ts';

export const exercise = challengeTo(main, {
  solution: chooseMove,
  accepts: main.accepts,
  properties: [winsAtLeast(65)],
});
