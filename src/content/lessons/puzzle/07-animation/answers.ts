import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';

const returning = (sum: string): string =>
  `function between(from, to, progress) { return ${sum}; }`;

export const answers: Answers = {
  right: [
    `function between(from, to, progress) {
      return from * (1 - progress) + to * progress;
    }`,
    `const between = (a: number, b: number, t: number) => b - (b - a) * (1 - t);`,
  ],
  wrong: [
    {
      mistake: 'jumps',
      code: returning('to'),
    },
    {
      mistake: 'no-start',
      code: returning('(to - from) * progress'),
    },
    {
      mistake: 'whole-target',
      code: returning('from + to * progress'),
    },
    {
      mistake: 'no-brackets',
      code: returning('from + to - from * progress'),
    },
    {
      mistake: 'runs-away',
      code: returning('from + (from - to) * progress'),
    },
    {
      mistake: 'forwards-only',
      code: returning('from + Math.abs(to - from) * progress'),
    },
  ],
  script: [...presses('ArrowRight'), ...ticks(10)],
};
