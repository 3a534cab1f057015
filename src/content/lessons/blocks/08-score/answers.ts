import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';
import { randomIndex } from '#games/engine/random.ts';

export const answers: Answers = {
  right: [
    'const score = (rows: number) => [0, 5, 12][rows] ?? 10 * rows;',
    `function score(n) {
        let points = 0;
        if (n > 2) points = n * 10;
        else if (n > 0) points = 7 * n - 2;
        return points;
      }`,
  ],
  wrong: [
    { mistake: 'flat-rate', code: 'const score = (cleared) => cleared * 10;' },
    {
      mistake: 'points-for-nothing',
      code: 'const score = (cleared) => (cleared <= 1 ? 5 : cleared === 2 ? 12 : cleared * 10);',
    },
    { mistake: 'fixed-prize', code: 'const score = (cleared) => [0, 5, 12][cleared] ?? 10;' },
    {
      mistake: 'no-price-for-two',
      code: 'const score = (cleared) => (cleared === 1 ? 5 : cleared);',
    },
    {
      mistake: 'one-point-a-row',
      code: 'const score = (cleared) => [0, 5, 12][cleared] ?? cleared;',
    },
    {
      mistake: 'special-price',
      code: 'const score = (cleared) => cleared * ([0, 5, 12][cleared] ?? 10);',
    },
    { mistake: 'ten-a-row', code: 'const score = (cleared) => [0, 5, 12, 30][cleared] ?? 40;' },
  ],
  anyInput: (random) => [randomIndex(random, 17)],
  script: [...presses(' '), ...ticks(20)],
};
