import { challengeTo } from '#authoring/challenge.ts';
import { exercise as main } from '../../exercise.ts';
import { filledCells } from './solution.ts';

export const exercise = challengeTo(main, {
  solution: filledCells,
  accepts: main.accepts,
});
