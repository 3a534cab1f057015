import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';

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
      mistake: 'fraction',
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
      mistake: 'column',
      code: returning('Math.floor(index / 3)', 'index'),
    },
    {
      mistake: 'row',
      code: returning('0', 'index % 3'),
    },
  ],
  script: [...presses('ArrowLeft'), ...ticks(20)],
};
