import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';
import { randomIndex } from '#games/engine/random.ts';

const returning = (row: string, col: string): string =>
  `function cellOf(index) { return { row: ${row}, col: ${col} }; }`;

export const answers: Answers = {
  right: [
    `function cellOf(index) {
      let row = 0;
      while (index >= 3) {
        index -= 3;
        row++;
      }
      return { col: index, row };
    }`,
    `const cellOf = (i: number): Cell => ({ row: (i - (i % 3)) / 3, col: i % 3 });`,
  ],
  wrong: [
    {
      mistake: 'piled-up',
      code: returning('0', '0'),
    },
    {
      mistake: 'swapped',
      code: returning('index % 3', 'Math.floor(index / 3)'),
    },
    {
      mistake: 'not-rounded',
      code: returning('index / 3', 'index % 3'),
    },
    {
      mistake: 'rounded',
      code: returning('Math.round(index / 3)', 'index % 3'),
    },
    {
      mistake: 'from-one',
      code: returning('Math.floor(index / 3) + 1', '(index % 3) + 1'),
    },
    {
      mistake: 'no-remainder',
      code: returning('Math.floor(index / 3)', 'index'),
    },
    {
      mistake: 'one-row',
      code: returning('0', 'index % 3'),
    },
    { mistake: 'fraction', code: returning('index / 4', 'index % 3') },
    { mistake: 'column', code: returning('Math.floor(index / 3)', 'index % 2') },
    { mistake: 'row', code: returning('Math.ceil(index / 3)', 'index % 3') },
    { mistake: 'both', code: returning('1', '1') },
  ],
  anyInput: (random) => [randomIndex(random, 9)],
  script: [...presses('ArrowLeft'), ...ticks(20)],
};
