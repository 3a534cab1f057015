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
    { mistake: 'from-zero', code: returning('to * progress') },
    { mistake: 'always-halfway', code: returning('(from + to) / 2') },
    { mistake: 'rounded', code: returning('Math.round(from + (to - from) * progress)') },
    { mistake: 'wrong-start', code: returning('to + (from - to) * progress') },
    { mistake: 'wrong-part', code: returning('from + (to - from) * progress * progress') },
    {
      mistake: 'wrong-part',
      code: returning('progress > 0.995 ? to : from + (to - from) * progress'),
    },
  ],
  anyInput(random) {
    // In 1,024ths, which add up exactly: `from + (to - from)` is then `to`, as it is on paper.
    const position = (): number =>
      Math.round((random() - 0.3) * 10 ** (4 * random()) * 1024) / 1024;
    return [position(), position(), random() < 0.1 ? Math.round(random()) : random()];
  },
  script: [...presses('ArrowRight'), ...ticks(10)],
};
