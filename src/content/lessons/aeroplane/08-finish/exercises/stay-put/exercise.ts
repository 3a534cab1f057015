import { challengeTo } from '#authoring/challenge.ts';
import { exercise as main } from '../../exercise.ts';
import { advance } from './solution.ts';

export const exercise = challengeTo(main, { solution: advance });
