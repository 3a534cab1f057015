import { aGrid, defineExercise } from '#authoring/exercise.ts';
import { randomIndex } from '#games/engine/random.ts';
import type { Grid } from '#games/engine/types.ts';
import { segmentsOf } from '#games/snake/body.ts';
import { findHead } from '#games/snake/rules/find-head.ts';
import { startup } from '#games/snake/rules/startup.ts';
import { snakePicture } from '../shared/squares.ts';
import { game } from './scenario.ts';

const valuesOf = (grid: Grid): string => grid.flat().filter(Boolean).join('');

export const exercise = defineExercise({
  solution: startup,
  returns: aGrid,
  hue: 'green',
  scenario: { game, isOver: () => true },
  cases: [
    { about: { en: '3 rows, 9 columns', zh: '3 行 9 列' }, args: [3, 9] },
    { about: { en: '5 rows, 11 columns', zh: '5 行 11 列' }, args: [5, 11] },
    { about: { en: 'Even sizes', zh: '行数和列数都是偶数' }, args: [4, 10] },
    { about: { en: 'The game’s own grid', zh: '游戏里的网格' }, args: [17, 27] },
  ],
  generate: (random): [number, number] => [1 + randomIndex(random, 8), 9 + randomIndex(random, 6)],
  signs: [
    {
      id: 'rounds-up',
      seen: {
        en: 'The snake is one cell past the middle. Round down, with `Math.floor`.',
        zh: '蛇比正中间多走了一格。要用 `Math.floor` 向下取整。',
      },
      when: (yours, expected) =>
        findHead(yours).row === findHead(expected).row + 1 ||
        findHead(yours).col === findHead(expected).col + 1,
    },
    {
      id: 'body-on-the-right',
      seen: {
        en: 'The body is on the right of the head. To go left, take away from the column.',
        zh: '蛇身跑到蛇头右边去了。往左，列号要减小。',
      },
      when: (yours) => valuesOf(yours) === '12345',
    },
    {
      id: 'counts-from-zero',
      seen: {
        en: 'The numbers stop at 4. The head is 1, not 0, and the tail is 5.',
        zh: '数字只到 4。蛇头是 1，不是 0；蛇尾是 5。',
      },
      when: (yours) => valuesOf(yours) === '4321',
    },
    {
      id: 'all-ones',
      seen: {
        en: 'Every segment is 1, so they are all heads. Each needs its own number, from 1 to 5.',
        zh: '每一节都是 1，全成蛇头了。每一节要有自己的数字，从 1 到 5。',
      },
      when: (yours) => valuesOf(yours) === '11111',
    },
    {
      id: 'only-a-head',
      seen: {
        en: 'There is only a head. It belongs in the middle, with 2, 3, 4 and 5 on its left.',
        zh: '现在只有一个蛇头。它应该在正中间，左边依次是 2、3、4、5。',
      },
      when: (yours) => segmentsOf(yours).length === 1,
    },
  ],
  drawResult: (result, other) => snakePicture(result, other),
});
