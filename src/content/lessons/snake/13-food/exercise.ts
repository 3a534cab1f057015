import { defineExercise, oneOf } from '#authoring/exercise.ts';
import { cellsOf, gridFrom, sameCell } from '#games/engine/grid.ts';
import { pick } from '#games/engine/random.ts';
import type { Cell, Grid } from '#games/engine/types.ts';
import { findHead } from '#games/snake/rules/find-head.ts';
import { findTail } from '#games/snake/rules/find-tail.ts';
import { outcome } from '#games/snake/rules/outcome.ts';
import { cellsAround, freeSteps, hairpin, randomSnake } from '../shared/samples.ts';
import { choicePicture } from './picture.ts';
import { game } from './scenario.ts';

type Args = [grid: Grid, next: Cell, food: Cell];

const STRAIGHT = '....../4321../......';

const step = (snake: string, ...[row, col, foodRow, foodCol]: number[]): Args => [
  gridFrom(snake),
  { row, col },
  { row: foodRow, col: foodCol },
];

/** An `outcome` that is right, but for its test of whether the apple is reached. */
const eatingWhen =
  (isReached: (next: Cell, food: Cell) => boolean) =>
  (...[grid, next, food]: Args): ReturnType<typeof outcome> =>
    isReached(next, food) ? 'eat' : outcome(grid, next, { row: -1, col: -1 });

export const exercise = defineExercise({
  solution: outcome,
  returns: oneOf('move', 'eat', 'crash'),
  hue: 'green',
  scenario: { game, isOver: (state) => state.score === 0 && state.trail !== null },
  cases: [
    { about: { en: 'An empty cell', zh: '空格子' }, args: step(STRAIGHT, 1, 4, 0, 1) },
    { about: { en: 'The apple', zh: '苹果' }, args: step(STRAIGHT, 1, 4, 1, 4) },
    { about: { en: 'In the apple’s row', zh: '和苹果同一行' }, args: step(STRAIGHT, 1, 4, 1, 5) },
    {
      about: { en: 'In the apple’s column', zh: '和苹果同一列' },
      args: step(STRAIGHT, 1, 4, 0, 4),
    },
    {
      about: { en: 'Its own body', zh: '自己的身体' },
      args: step('..12../6543../......', 1, 2, 2, 5),
    },
    {
      about: { en: 'The tail’s cell', zh: '蛇尾那一格' },
      args: step('.456../.321../......', 0, 3, 2, 5),
    },
    {
      about: { en: 'Just before the tail', zh: '蛇尾的前一节' },
      args: step('..12../.543../......', 1, 2, 2, 5),
    },
  ],
  // Short snakes and long ones meet their tail, or a segment one or two before it.
  edges: () =>
    [1, 2, 3, 7].flatMap((width) =>
      [0, 1, 2].flatMap((more) =>
        [0, 1].map((row): Args => [hairpin(width, more), { row: 1, col: 0 }, { row, col: width }]),
      ),
    ),
  generate(random): Args {
    const grid = randomSnake(random);
    const free = cellsOf(grid).filter((cell) => cell.value === 0);
    const { row, col } = pick(random, random() < 0.5 ? freeSteps(grid) : free);
    return [grid, pick(random, cellsAround(grid, findHead(grid))), { row, col }];
  },
  mistakes: [
    {
      id: 'always-moves',
      message: {
        en: "The answer is always `'move'`. Start with the apple: `sameCell(next, food)` says whether the head has reached it.",
        zh: "答案永远是 `'move'`。先判断苹果：`sameCell(next, food)` 能告诉你蛇头是不是走到了它那一格。",
      },
      like: () => 'move' as const,
    },
    {
      id: 'apple-missed',
      message: {
        en: 'The snake never eats. The apple’s cell holds 0 too, so test for it first, and compare the cells with `sameCell`.',
        zh: '蛇永远吃不到苹果。苹果那一格也是 0，所以要最先判断它，而且要用 `sameCell` 来比较。',
      },
      like: eatingWhen(() => false),
    },
    ...[
      eatingWhen((next, food) => next.row === food.row || next.col === food.col),
      eatingWhen((next, food) => next.row === food.row),
      eatingWhen((next, food) => next.col === food.col),
    ].map((like) => ({
      id: 'eats-from-afar',
      message: {
        en: 'The snake eats an apple that is only in line with it. The row and the column must both match, as `sameCell` checks.',
        zh: '只是和苹果在一条线上，蛇就把它吃了。行和列都相同才是同一格，`sameCell` 比的正是这两样。',
      },
      like,
    })),
    {
      id: 'tail-crashes',
      message: {
        en: 'Every segment counts as a crash, even the tail. But the tail leaves its cell on this very step. `findTail(grid)` gives that cell: compare it with `sameCell`, before deciding on a crash.',
        zh: '碰到哪一节都算撞上了，连蛇尾也是。可是蛇尾这一步正好离开。判定撞上之前，先用 `sameCell` 比一比，看它是不是 `findTail(grid)` 那一格。',
      },
      like: (grid, next, food) =>
        grid[next.row][next.col] > 0 ? 'crash' : outcome(grid, next, food),
    },
    {
      id: 'never-crashes',
      message: {
        en: "The snake eats, but never crashes. When `grid[next.row][next.col]` is any segment but the tail, return `'crash'`.",
        zh: "蛇会吃苹果了，却永远撞不上。`grid[next.row][next.col]` 是蛇尾以外的任何一节时，都要返回 `'crash'`。",
      },
      like: (_grid, next, food) => (sameCell(next, food) ? 'eat' : 'move'),
    },
  ],
  signs: [
    {
      id: 'apple-ahead',
      seen: {
        en: 'The apple is in the cell ahead, so the snake should eat. In the grid, that cell holds 0 like an empty one.',
        zh: '前面那一格正是苹果，蛇应该吃掉它。在网格里，那一格和空格子一样是 0。',
      },
      when: (_yours, expected) => expected === 'eat',
    },
    {
      id: 'apple-elsewhere',
      seen: {
        en: 'The snake ate, but the apple is not in the cell ahead.',
        zh: '苹果并不在前面那一格，蛇却吃到了它。',
      },
      when: (yours) => yours === 'eat',
    },
    {
      id: 'tail-ahead',
      seen: {
        en: 'The cell ahead is the tail’s, and the tail leaves it on this very step. It is safe.',
        zh: '前面那一格是蛇尾，而蛇尾这一步正好离开，所以是安全的。',
      },
      when: (_yours, _expected, grid, next) => sameCell(next, findTail(grid)),
    },
    {
      id: 'body-ahead',
      seen: {
        en: 'The cell ahead holds a segment that is not the tail, so this is a crash.',
        zh: '前面那一格是蛇身，而且不是蛇尾，所以这一步会撞上。',
      },
      when: (_yours, expected) => expected === 'crash',
    },
    {
      id: 'nothing-ahead',
      seen: {
        en: 'The cell ahead is empty, so the snake should just move.',
        zh: '前面那一格是空的，蛇照常往前走就行。',
      },
      when: (_yours, expected, grid, { row, col }) => expected === 'move' && grid[row][col] === 0,
    },
  ],
  drawGiven: choicePicture,
});
