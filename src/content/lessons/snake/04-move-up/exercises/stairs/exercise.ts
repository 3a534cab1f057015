import { challengeTo } from '#authoring/challenge.ts';
import { exercise as main } from '../../exercise.ts';
import { moveUp } from './solution.ts';

export const exercise = challengeTo(main, { solution: moveUp });
