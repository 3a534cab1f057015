import type { Case, Mistake, Sign } from '#authoring/exercise.ts';
import type { Words } from '#common/words.ts';
import { cellsOf, emptyGrid, gridFrom, sameCell } from '#games/engine/grid.ts';
import type { Cell, Grid } from '#games/engine/types.ts';
import { findHead } from '#games/snake/rules/find-head.ts';
import { findTail } from '#games/snake/rules/find-tail.ts';
import { COLS, ROWS } from '#games/snake/state.ts';
import { afterJobs, type Job } from './crawl-jobs.ts';

type Args = [grid: Grid, newHead: Cell];

export function crawlCase(about: Words, snake: string, row: number, col: number): Case<Args> {
  return { about, args: [gridFrom(snake), { row, col }] };
}

export const EMPTY_TARGET_CASES = [
  crawlCase({ en: 'Straight on', zh: '一直向前' }, '....../4321../......', 1, 4),
  crawlCase({ en: 'A turn upwards', zh: '向上转弯' }, '....../54321./......', 0, 4),
  crawlCase({ en: 'A bent snake', zh: '弯着的蛇' }, '..34../.125../...67.', 1, 0),
  crawlCase({ en: 'A snake of two', zh: '只有两节的蛇' }, '..2./..1./....', 2, 2),
];

/** A snake that winds through the whole grid, and steps into the one cell that is left. */
function lastStep([rows, cols]: number[]): Args {
  const grid = emptyGrid(rows, cols).map((values, row) =>
    values.map((_, col) => row * cols + (row % 2 === 0 ? col : cols - 1 - col)),
  );
  return [grid, { row: 0, col: 0 }];
}

/** One row, one column, a tall grid, and the game's own. */
export const fullGrids = (): Args[] =>
  [
    [1, 4],
    [4, 1],
    [5, 3],
    [ROWS, COLS],
  ].map(lastStep);

/** A `crawl` that does these jobs, in this order. */
export const doing =
  (...jobs: Job[]) =>
  (grid: Grid, newHead: Cell): Grid =>
    afterJobs(grid, newHead, jobs);

const allAged = (grid: Grid): Grid => grid.map((row) => row.map((value) => value + 1));

/** Slips that can be made in either form of `crawl`. */
export const CRAWL_MISTAKES: Mistake<Args, Grid>[] = [
  ...[doing('head'), doing('head', 'wipe'), doing('wipe', 'head')].map((like) => ({
    id: 'no-ageing',
    message: {
      en: 'No segment gets older, so the old head is still 1. In the grid that you return, add 1 to every cell above 0.',
      zh: '哪一节都没有长一岁，旧蛇头还是 1。在要返回的那张网格里，给每个大于 0 的格子加 1。',
    },
    like,
  })),
  ...[doing('head'), doing('head', 'wipe'), doing('wipe', 'head')].map((finish) => ({
    id: 'empty-cells-age',
    message: {
      en: 'The empty cells get older too, and become heads. Add 1 only where the number is above 0.',
      zh: '空格子也跟着加了 1，全成了蛇头。只有大于 0 的格子才要加。',
    },
    like: (...[grid, newHead]: Args) => finish(allAged(grid), newHead),
  })),
  {
    id: 'tail-stays',
    message: {
      en: 'The old tail is never wiped, so the snake grows on every step. Set that cell of the new grid to 0.',
      zh: '旧蛇尾一直没擦掉，蛇每走一步就长一节。在新网格里把那一格改成 0。',
    },
    like: doing('age', 'head'),
  },
  {
    id: 'no-head',
    message: {
      en: 'The body moves on, but it gets no new head. Write 1 in the cell `newHead` of the new grid.',
      zh: '蛇身往前走了，却没有新蛇头。在新网格里 `newHead` 那一格写上 1。',
    },
    like: doing('age', 'wipe'),
  },
  ...[doing('head', 'age', 'wipe'), doing('wipe', 'head', 'age')].map((like) => ({
    id: 'head-ages',
    message: {
      en: 'The new head gets older with the rest, and ends up as 2. Write it after the numbers have gone up.',
      zh: '新蛇头也跟着长了一岁，成了 2。先给每一节加 1，再写蛇头。',
    },
    like,
  })),
];

export const CRAWL_SIGNS: Sign<Args, Grid>[] = [
  {
    id: 'head-not-one',
    seen: {
      en: 'The head steps into the dashed cell, so that cell should end up as 1.',
      zh: '蛇头走进了虚线框，那一格最后应该是 1。',
    },
    when: (yours, _expected, _grid, { row, col }) => yours[row]?.[col] !== 1,
  },
  {
    id: 'two-heads',
    seen: {
      en: 'The old head is still 1. After a step it is the neck, 2.',
      zh: '旧蛇头还是 1。走完一步，它就是脖子了，应该是 2。',
    },
    when(yours, _expected, grid) {
      const { row, col } = findHead(grid);
      return yours[row]?.[col] === 1;
    },
  },
  {
    id: 'tail-not-empty',
    seen: {
      en: 'The old tail’s cell is not empty. The tail leaves it on this step, so it should be 0.',
      zh: '旧蛇尾那一格没有空出来。蛇尾这一步就离开了，那里应该是 0。',
    },
    when(yours, _expected, grid, newHead) {
      const tail = findTail(grid);
      return !sameCell(tail, newHead) && yours[tail.row]?.[tail.col] > 0;
    },
  },
  {
    id: 'segment-not-older',
    seen: {
      en: 'A segment has the wrong number. Each one but the old tail should be 1 more than it was.',
      zh: '有一节的数字不对。除了旧蛇尾，每一节都应该比原来大 1。',
    },
    when: (yours, expected) =>
      cellsOf(expected).some(({ row, col, value }) => value > 1 && yours[row]?.[col] !== value),
  },
];
