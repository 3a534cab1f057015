import { challengeTo } from '#authoring/challenge.ts';
import { exercise as main } from '../../exercise.ts';
import { between } from './solution.ts';

export const exercise = challengeTo(main, {
  solution: between,
  accepts(yours, expected, from, to, progress) {
    if (from === to || progress === 0 || progress === 1) return Math.abs(yours - expected) < 1e-6;
    const part = (yours - from) / (to - from);
    return part >= 0 && part < progress - 1e-9;
  },
});
