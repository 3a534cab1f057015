import { challengeTo } from '#authoring/challenge.ts';
import { exercise as main } from '../../exercise.ts';
import { steer } from './solution.ts';

export const exercise = challengeTo(main, { solution: steer });
