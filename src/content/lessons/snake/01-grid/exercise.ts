import { aGrid, defineExercise } from '#authoring/exercise.ts';
import { emptyGrid } from '#games/engine/grid.ts';
import type { Grid } from '#games/engine/types.ts';
import { segmentsOf } from '#games/snake/body.ts';
import { findHead } from '#games/snake/rules/find-head.ts';
import { startup } from '#games/snake/rules/startup.ts';
import { snakePicture } from '../shared/squares.ts';
import { game } from './scenario.ts';

const SNAKE = [1, 2, 3, 4, 5];

/** A `startup` that writes `values` from the middle, each `step` columns on from the last. */
const laying =
  (values: number[], step = -1, half = (size: number) => Math.floor(size / 2)) =>
  (rows: number, cols: number): Grid => {
    const grid = emptyGrid(rows, cols);
    values.forEach((value, index) => (grid[half(rows)][half(cols) + index * step] = value));
    return grid;
  };

const valuesOf = (grid: Grid): string => String(grid.flat().filter(Boolean));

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
  // Each has room for a snake that is rounded up or laid to the right, so that it can be shown.
  edges: () =>
    [2, 3, 6, 13, 20].flatMap((rows) =>
      [9, 10, 12, 15, 30].map((cols): [number, number] => [rows, cols]),
    ),
  mistakes: [
    {
      id: 'in-the-corner',
      message: {
        en: 'There is only a head, in the corner. Work out the middle row and column first, then add the body.',
        zh: '现在只有一个蛇头，还在角落里。先算出中间的行和列，再补上蛇身。',
      },
      like: laying([1], -1, () => 0),
    },
    {
      id: 'only-a-head',
      message: {
        en: 'The head is in the right place. Now write 2, 3, 4 and 5 in the four cells on its left.',
        zh: '蛇头的位置对了。接下来，在它左边的四格里依次写上 2、3、4、5。',
      },
      like: laying([1]),
    },
    {
      id: 'one-cell',
      message: {
        en: 'Only the 5 is there, in the head’s cell. Each number needs its own cell, one column further left.',
        zh: '只剩一个 5，还占着蛇头的位置。每个数要写进自己的格子，列号一个比一个小 1。',
      },
      like: laying([5]),
    },
    {
      id: 'rounds-up',
      message: {
        en: 'Half of an odd size is rounded up, which is one cell past the middle. Round down, with `Math.floor`.',
        zh: '行数或列数是奇数时，它的一半被向上取整了，比正中间多出一格。要用 `Math.floor` 向下取整。',
      },
      like: laying(SNAKE, -1, (size) => Math.ceil(size / 2)),
    },
    {
      id: 'body-on-the-right',
      message: {
        en: 'The body is on the right of the head. To go left, take away from the column.',
        zh: '蛇身跑到蛇头右边去了。往左，列号要减小。',
      },
      like: laying(SNAKE, 1),
    },
    {
      id: 'counts-from-zero',
      message: {
        en: 'Every number is 1 too small, so the middle cell is 0 and looks empty. Count from 1 to 5.',
        zh: '每个数都小了 1，正中间那格成了 0，看起来是空的。要从 1 数到 5。',
      },
      like: laying([0, 1, 2, 3, 4]),
    },
    {
      id: 'all-ones',
      message: {
        en: 'Every segment is 1, so they are all heads. Each needs its own number, from 1 to 5.',
        zh: '每一节都是 1，全成蛇头了。每一节要有自己的数字，从 1 到 5。',
      },
      like: laying([1, 1, 1, 1, 1]),
    },
  ],
  signs: [
    {
      id: 'head-astray',
      seen: {
        en: 'The middle cell should hold the head, 1. Its row and column are half of each size, rounded down.',
        zh: '正中间那一格应该是蛇头 1。它的行号和列号，是行数和列数的一半，再向下取整。',
      },
      when(yours, expected) {
        const { row, col } = findHead(expected);
        return yours[row]?.[col] !== 1;
      },
    },
    {
      id: 'wrong-length',
      seen: {
        en: 'The snake should be exactly five cells long: the head, and four more on its left.',
        zh: '蛇应该正好五节：一个蛇头，加上它左边的四节。',
      },
      when: (yours) => segmentsOf(yours).length !== 5,
    },
    {
      id: 'wrong-numbers',
      seen: {
        en: 'From left to right, the snake should read 5, 4, 3, 2, 1.',
        zh: '从左往右，蛇身上的数字应该是 5、4、3、2、1。',
      },
      when: (yours, expected) => valuesOf(yours) !== valuesOf(expected),
    },
  ],
  drawResult: (result, other) => snakePicture(result, other),
});
