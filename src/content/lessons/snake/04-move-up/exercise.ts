import { aCell, defineExercise } from '#authoring/exercise.ts';
import { cellsOf, emptyGrid } from '#games/engine/grid.ts';
import type { Cell, Direction } from '#games/engine/types.ts';
import { laySnake } from '#games/snake/body.ts';
import { cellPicture } from '../shared/pictures.ts';
import { snakePicture } from '../shared/squares.ts';
import { game } from './scenario.ts';
import { moveUp } from './solution.ts';

const [ROWS, COLS] = [5, 6];

const ends = (...[row, col, tailRow, tailCol]: number[]): [Cell, Cell] => [
  { row, col },
  { row: tailRow, col: tailCol },
];

/** One way that a body could lead from the head to the tail, leaving room above the head. */
function bodyBetween(head: Cell, tail: Cell): Direction[] {
  const [down, across] = [tail.row - head.row, tail.col - head.col];
  const sideways = Array<Direction>(Math.abs(across)).fill(across < 0 ? 'left' : 'right');
  const upright = Array<Direction>(Math.abs(down)).fill(down < 0 ? 'up' : 'down');
  return down < 0 ? [...sideways, ...upright] : [...upright, ...sideways];
}

export const exercise = defineExercise({
  solution: moveUp,
  returns: aCell,
  hue: 'green',
  scenario: { game, bugHunt: true, isOver: (state) => state.beats > 0 },
  cases: [
    { about: { en: 'Lying along a row', zh: '横着躺在一行里' }, args: ends(3, 5, 3, 1) },
    { about: { en: 'Half-way round the corner', zh: '转弯转到一半' }, args: ends(2, 4, 4, 3) },
    { about: { en: 'Standing in a column', zh: '竖着立在一列里' }, args: ends(1, 2, 4, 2) },
  ],
  // A head in every cell below the top row, with its tail above it and then below.
  edges: () =>
    cellsOf(emptyGrid(ROWS - 1, COLS)).flatMap(({ row, col }) => [
      ends(row + 1, col, 0, (col + 2) % COLS),
      ends(row + 1, col, ROWS - 1, COLS - 1 - col),
    ]),
  mistakes: [
    {
      id: 'tail-column',
      message: {
        en: 'The new row still comes from the tail’s column. Which cell should the new head be next to?',
        zh: '新的行号还是从蛇尾的列号算出来的。新蛇头应该紧挨着哪一格？',
      },
      like: (head, tail) => ({ row: tail.col - 1, col: head.col }),
    },
    {
      id: 'tail-row',
      message: {
        en: 'Half mended: it is a row now, but the tail’s row. That only works while the snake lies flat.',
        zh: '修好了一半：现在用的是行号了，可那是蛇尾的行号，只有蛇横躺着时才碰巧对。',
      },
      like: (head, tail) => ({ row: tail.row - 1, col: head.col }),
    },
    {
      id: 'head-column',
      message: {
        en: 'Half mended: it is the head now, but its column. A new row comes from the old row.',
        zh: '修好了一半：现在用的是蛇头了，可那是它的列号。新的行号要从旧的行号算。',
      },
      like: (head) => ({ row: head.col - 1, col: head.col }),
    },
    {
      id: 'goes-down',
      message: {
        en: 'That is one cell down. Row 0 is at the top, so going up takes 1 away.',
        zh: '这是往下走了一格。第 0 行在最上面，往上走要减 1。',
      },
      like: (head) => ({ row: head.row + 1, col: head.col }),
    },
  ],
  signs: [
    {
      id: 'changes-column',
      seen: {
        en: 'The new head is in another column. Going straight up leaves the column as it was.',
        zh: '新蛇头跑到别的列去了。往正上方走，列号不变。',
      },
      when: (yours, expected) => yours.col !== expected.col,
    },
    {
      id: 'wrong-row',
      seen: {
        en: 'The column is right, but not the row. It should be 1 less than the old head’s.',
        zh: '列号对了，行号不对：它应该比旧蛇头的行号小 1。',
      },
      when: (yours, expected) => yours.col === expected.col,
    },
  ],
  drawGiven: (head, tail) => snakePicture(laySnake(ROWS, COLS, head, bodyBetween(head, tail))),
  drawResult: (result, other) => cellPicture(ROWS, COLS, result, other),
});
