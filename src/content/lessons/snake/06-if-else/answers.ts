import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';
import { pick, randomIndex } from '#games/engine/random.ts';

export const answers: Answers = {
  right: [
    `const oddOrEven = (n) => (n % 2 === 1 ? 'odd' : 'even');`,
    `const oddOrEven = (n: number) => (n % 2 ? 'odd' : 'even');`,
    `function oddOrEven(n) {
      if (Math.floor(n / 2) * 2 === n) return 'even';
      return 'odd';
    }`,
  ],
  wrong: [
    { mistake: 'always-odd', code: `const oddOrEven = (n) => (n % 2 === 2 ? 'even' : 'odd');` },
    { mistake: 'swapped', code: `const oddOrEven = (n) => (n % 2 === 0 ? 'odd' : 'even');` },
    { mistake: 'divides', code: `const oddOrEven = (n) => (n / 2 === 0 ? 'even' : 'odd');` },
    {
      mistake: 'always-even',
      code: `const oddOrEven = (n) => (n % 1 === 0 ? 'even' : 'odd');`,
    },
  ],
  script: [...presses('d'), ...ticks(30)],
  // The lesson counts things, so no number is below 0.
  anyInput: (random) => [randomIndex(random, pick(random, [50, 500, 100_000]))],
};
