import { defineExercise, oneOf } from '#authoring/exercise.ts';
import { cellsOf, gridFrom, sameCell } from '#games/engine/grid.ts';
import { pick } from '#games/engine/random.ts';
import type { Cell, Grid } from '#games/engine/types.ts';
import { findHead } from '#games/snake/rules/find-head.ts';
import { findTail } from '#games/snake/rules/find-tail.ts';
import { outcome } from '#games/snake/rules/outcome.ts';
import { cellsAround, freeSteps, randomSnake } from '../shared/samples.ts';
import { choicePicture } from './picture.ts';
import { game } from './scenario.ts';

type Args = [grid: Grid, next: Cell, food: Cell];

const STRAIGHT = '....../4321../......';

const step = (snake: string, ...[row, col, foodRow, foodCol]: number[]): Args => [
  gridFrom(snake),
  { row, col },
  { row: foodRow, col: foodCol },
];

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
  generate(random): Args {
    const grid = randomSnake(random);
    const free = cellsOf(grid).filter((cell) => cell.value === 0);
    const { row, col } = pick(random, random() < 0.5 ? freeSteps(grid) : free);
    return [grid, pick(random, cellsAround(grid, findHead(grid))), { row, col }];
  },
  signs: [
    {
      id: 'apple-missed',
      seen: {
        en: 'The snake went past its apple. The apple’s cell holds 0 too, so test for it first, with `sameCell`.',
        zh: '蛇错过了苹果。苹果那一格也是 0，所以要最先判断它，用 `sameCell` 来比较。',
      },
      when: (_yours, expected) => expected === 'eat',
    },
    {
      id: 'eats-from-afar',
      seen: {
        en: 'The snake ate an apple that it has not reached. The row and the column must both match.',
        zh: '还没走到苹果就把它吃了。行和列都相同，才是同一格。',
      },
      when: (yours) => yours === 'eat',
    },
    {
      id: 'tail-crashes',
      seen: {
        en: 'That cell is the tail’s, and the tail leaves it on this very step. It is safe.',
        zh: '那一格是蛇尾，而蛇尾这一步正好离开，所以是安全的。',
      },
      when: (_yours, _expected, grid, next) => sameCell(next, findTail(grid)),
    },
    {
      id: 'never-crashes',
      seen: {
        en: 'The snake went through its own body. Any segment but the tail means a crash.',
        zh: '蛇从自己身上穿过去了。除了蛇尾，碰到哪一节都算撞上。',
      },
      when: (_yours, expected) => expected === 'crash',
    },
  ],
  drawGiven: choicePicture,
});
