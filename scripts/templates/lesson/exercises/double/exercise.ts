import { aNumber, defineExercise } from '#authoring/exercise.ts';
import { randomIndex } from '#games/engine/random.ts';
import { game } from './scenario.ts';
import { double } from './solution.ts';

export const exercise = defineExercise({
  solution: double,
  returns: aNumber,
  scenario: { game },
  cases: [
    { about: { en: 'A small number', zh: '一个小的数' }, args: [3] },
    { about: { en: 'A number below zero', zh: '一个负数' }, args: [-5] },
  ],
  generate: (random): [number] => [randomIndex(random, 100)],
  mistakes: [
    {
      id: 'unchanged',
      like: (n) => n,
      message: { en: 'The number came back as it went in.', zh: '这个数原样回来了。' },
    },
  ],
});
