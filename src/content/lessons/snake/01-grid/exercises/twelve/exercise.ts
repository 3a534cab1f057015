import { challengeTo } from '#authoring/challenge.ts';
import { examples } from '#authoring/exercise.ts';
import { cellsOf } from '#games/engine/grid.ts';
import { findHead } from '#games/snake/rules/find-head.ts';
import type { Cell, Grid } from '#games/engine/types.ts';
import { exercise as main } from '../../exercise.ts';
import { startup } from './solution.ts';

function isSnake(grid: Grid): boolean {
  const body = cellsOf(grid)
    .filter(({ value }) => value !== 0)
    .sort((a, b) => a.value - b.value);
  const follows = ({ row, col }: Cell, at: number): boolean =>
    at === 0 || Math.abs(row - body[at - 1].row) + Math.abs(col - body[at - 1].col) === 1;
  return body.length === 12 && body.every((cell, at) => cell.value === at + 1 && follows(cell, at));
}

function hasRoom(grid: Grid): boolean {
  const { row, col } = findHead(grid);
  return grid[row][col + 1] === 0;
}

export const exercise = challengeTo(main, {
  solution: startup,
  cases: examples([17, 27]),
  edges: undefined,
  accepts: (yours, _expected, rows, cols) =>
    yours.length === rows && yours[0].length === cols && isSnake(yours) && hasRoom(yours),
  signs: [
    {
      id: 'not-twelve',
      when: (yours) => !isSnake(yours),
      seen: {
        en: 'The grid should hold 1 to 12 once each, and every number should touch the next.',
        zh: '网格里应该有 1 到 12 各一个，而且每个数都挨着下一个。',
      },
    },
    {
      id: 'no-room',
      when: (yours) => !hasRoom(yours),
      seen: { en: 'There is no free cell on the right of the head.', zh: '蛇头的右边没有空格子。' },
    },
  ],
});
