import { aNumber, defineExercise } from '#authoring/exercise.ts';
import { half } from './solution.ts';

export const exercise = defineExercise({
  solution: half,
  returns: aNumber,
  cases: [
    { about: { en: 'An even number', zh: '一个偶数' }, args: [10] },
    { about: { en: 'An odd number', zh: '一个奇数' }, args: [7] },
  ],
});
