import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';

export const answers: Answers = {
  right: [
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
  ],
  script: [...presses('d'), ...ticks(30)],
};
