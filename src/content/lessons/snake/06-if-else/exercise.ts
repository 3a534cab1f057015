import { defineExercise, oneOf } from '#authoring/exercise.ts';
import { randomIndex } from '#games/engine/random.ts';
import { game } from './scenario.ts';
import { oddOrEven } from './solution.ts';

export const exercise = defineExercise({
  solution: oddOrEven,
  returns: oneOf('odd', 'even'),
  hue: 'green',
  scenario: { game },
  cases: [
    { about: { en: 'The article’s 7', zh: '原文里的 7' }, args: [7] },
    { about: { en: 'The number after it', zh: '它后面的那个数' }, args: [8] },
    { about: { en: 'The head', zh: '蛇头' }, args: [1] },
    { about: { en: 'The neck', zh: '蛇脖子' }, args: [2] },
    { about: { en: 'Zero', zh: '零' }, args: [0] },
  ],
  edges: () => Array.from({ length: 21 }, (_, n): [number] => [n]),
  generate: (random): [number] => [randomIndex(random, 1000)],
  mistakes: [
    {
      id: 'always-odd',
      message: {
        en: "Every number comes out odd. When `n % 2` is 0, the answer should be `'even'`.",
        zh: "每个数都成了奇数。`n % 2` 是 0 的时候，应该返回 `'even'`。",
      },
      like: () => 'odd' as const,
    },
    {
      id: 'always-even',
      message: {
        en: "Every number comes out even. When `n % 2` is 1, the answer should be `'odd'`.",
        zh: "每个数都成了偶数。`n % 2` 是 1 的时候，应该返回 `'odd'`。",
      },
      like: () => 'even' as const,
    },
    {
      id: 'swapped',
      message: {
        en: 'The answers are the wrong way round. Nothing left over means even.',
        zh: '两个答案写反了。没有余数才是偶数，也就是 `even`。',
      },
      like: (n) => oddOrEven(n + 1),
    },
    {
      id: 'divides',
      message: {
        en: 'Only 0 comes out even. Test what is left over after pairing up: that is `n % 2`, while `n / 2` is only half of `n`.',
        zh: '只有 0 被当成了偶数。要判断的是两两配对后剩下几个，也就是 `n % 2`；`n / 2` 只是 `n` 的一半。',
      },
      like: (n) => (n === 0 ? 'even' : 'odd'),
    },
  ],
});
