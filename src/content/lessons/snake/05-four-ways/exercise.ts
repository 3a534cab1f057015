import { aCell, defineExercise } from '#authoring/exercise.ts';
import { cellsOf, emptyGrid, sameCell } from '#games/engine/grid.ts';
import type { Picture } from '#games/engine/scene.ts';
import type { Cell, Direction } from '#games/engine/types.ts';
import { DIRECTIONS } from '#games/snake/body.ts';
import { nextHead } from '#games/snake/rules/next-head.ts';
import { COLS, ROWS } from '#games/snake/state.ts';
import { captioned, cellPicture } from '../shared/pictures.ts';
import type { PracticeState } from '../shared/practice.ts';
import { game } from './scenario.ts';

type Args = [head: Cell, direction: Direction];

const SMALL = { rows: 4, cols: 6 };
const HEAD = { row: 2, col: 3 };
const FAR_CORNER = { row: ROWS - 1, col: COLS - 1 };

/** A `nextHead` that goes these ways for up, down, left and right, and stays put for the rest. */
const going =
  (...ways: Direction[]) =>
  (head: Cell, direction: Direction): Cell =>
    nextHead(head, ways[DIRECTIONS.indexOf(direction)]);

function pictureFrom(head: Cell, cell: Cell, other: Cell): Picture {
  const { rows, cols } = sameCell(head, FAR_CORNER) ? { rows: ROWS, cols: COLS } : SMALL;
  return cellPicture(rows, cols, cell, other);
}

export const exercise = defineExercise<Args, Cell, PracticeState>({
  solution: nextHead,
  returns: aCell,
  hue: 'green',
  scenario: { game },
  cases: [
    { about: { en: 'Up', zh: '向上' }, args: [HEAD, 'up'] },
    { about: { en: 'Down', zh: '向下' }, args: [HEAD, 'down'] },
    { about: { en: 'Left', zh: '向左' }, args: [HEAD, 'left'] },
    { about: { en: 'Right', zh: '向右' }, args: [HEAD, 'right'] },
    { about: { en: 'Over the top edge', zh: '走出上边界' }, args: [{ row: 0, col: 1 }, 'up'] },
  ],
  edges: () =>
    [...cellsOf(emptyGrid(SMALL.rows, SMALL.cols)), FAR_CORNER].flatMap(({ row, col }) =>
      DIRECTIONS.map((direction): Args => [{ row, col }, direction]),
    ),
  mistakes: [
    {
      id: 'only-up',
      message: {
        en: "Only `'up'` moves the head. The other three directions each need a test, spelt exactly, and a change to `row` or `col`.",
        zh: "只有 `'up'` 能让蛇头动起来。另外三个方向也各要判断一次，单词要拼对，再改变 `row` 或 `col`。",
      },
      like: going('up'),
    },
    {
      id: 'never-sideways',
      message: {
        en: 'Up and down work, but the column never changes. Left needs `col -= 1`, and right `col += 1`.',
        zh: '上下都对了，可是列号从来不变。向左要 `col -= 1`，向右要 `col += 1`。',
      },
      like: going('up', 'down'),
    },
    ...[
      going('down', 'up', 'left', 'right'),
      going('up', 'down', 'right', 'left'),
      going('down', 'up', 'right', 'left'),
    ].map((like) => ({
      id: 'backwards',
      message: {
        en: 'Opposite directions are swapped. Up and left take 1 away; down and right add 1.',
        zh: '相反的方向弄反了。向上、向左是减 1；向下、向右是加 1。',
      },
      like,
    })),
    ...[going('up', 'down', 'up', 'down'), going('left', 'right', 'up', 'down')].map((like) => ({
      id: 'wrong-axis',
      message: {
        en: 'Left and right change the row. They should change `col`, while up and down change `row`.',
        zh: '向左、向右时改的是行号。左右应该改 `col`，上下才改 `row`。',
      },
      like,
    })),
  ],
  signs: [
    {
      id: 'minds-the-edge',
      seen: {
        en: 'This step leads off the grid, and that is fine for now: a row or column may be −1, or one past the last.',
        zh: '这一步会走出网格，现在先由它去：行号和列号可以是 −1，也可以比最后一个大 1。',
      },
      when: (_yours, { row, col }) => row < 0 || col < 0 || row === ROWS || col === COLS,
    },
    {
      id: 'stands-still',
      seen: {
        en: 'In this direction the head stays where it is. It should move one cell.',
        zh: '朝这个方向时，蛇头没有动。它应该走一格。',
      },
      when: (yours, _expected, head) => sameCell(yours, head),
    },
    {
      id: 'opposite-way',
      seen: {
        en: 'The head went the opposite way. The numbers get smaller going up or left, and larger going down or right.',
        zh: '蛇头走反了。向上、向左，数变小；向下、向右，数变大。',
      },
      when: (yours, expected, head) =>
        sameCell(yours, { row: 2 * head.row - expected.row, col: 2 * head.col - expected.col }),
    },
    {
      id: 'other-number-changes',
      seen: {
        en: 'A number changed that should have stayed. Up and down change only the row; left and right only the column.',
        zh: '不该变的数变了。上下只改行号，左右只改列号。',
      },
      when: (yours, expected, head) =>
        expected.row === head.row ? yours.row !== head.row : yours.col !== head.col,
    },
  ],
  drawGiven: (head, direction) => captioned(pictureFrom(head, head, head), `'${direction}'`),
  drawResult: (result, other, head) => pictureFrom(head, result, other),
});
