import { aCell, defineExercise } from '#authoring/exercise.ts';
import { emptyGrid, isInside, sameCell } from '#games/engine/grid.ts';
import type { Cell } from '#games/engine/types.ts';
import { wrap } from '#games/snake/rules/wrap.ts';
import { COLS, ROWS } from '#games/snake/state.ts';
import { captioned, cellPicture } from '../shared/pictures.ts';
import { game } from './scenario.ts';

type Args = [cell: Cell, rows: number, cols: number];

const at = (row: number, col: number): Args => [{ row, col }, 4, 6];

const endsOf = (size: number): number[] => [...new Set([0, 1, size - 2, size - 1])];

/** The cells near each edge, and one step over it. No step leaves by two edges at once. */
function nearEdges([rows, cols]: number[]): Args[] {
  return [
    ...endsOf(rows).flatMap((row) => [-1, ...endsOf(cols), cols].map((col) => ({ row, col }))),
    ...endsOf(cols).flatMap((col) => [-1, rows].map((row) => ({ row, col }))),
  ].map((cell) => [cell, rows, cols]);
}

/** A `wrap` that does the same to the row and to the column. */
const bothWays =
  (fix: (index: number, size: number) => number) =>
  (...[{ row, col }, rows, cols]: Args): Cell => ({ row: fix(row, rows), col: fix(col, cols) });

export const exercise = defineExercise({
  solution: wrap,
  returns: aCell,
  hue: 'green',
  scenario: { game, isOver: (state) => state.beats > 3 },
  cases: [
    { about: { en: 'Off the right edge', zh: '走出右边界' }, args: at(1, 6) },
    { about: { en: 'Off the left edge', zh: '走出左边界' }, args: at(2, -1) },
    { about: { en: 'Off the bottom', zh: '走出下边界' }, args: at(4, 2) },
    { about: { en: 'Off the top', zh: '走出上边界' }, args: at(-1, 3) },
    { about: { en: 'The last cell inside', zh: '网格里的最后一格' }, args: at(3, 5) },
    { about: { en: 'The first cell inside', zh: '网格里的第一格' }, args: at(0, 0) },
  ],
  edges: () =>
    [
      [2, 2],
      [5, 3],
      [3, 8],
      [ROWS, COLS],
    ].flatMap(nearEdges),
  mistakes: [
    {
      id: 'unchanged',
      message: {
        en: 'Every cell comes back unchanged, even one outside the grid. Start with the right-hand edge: when `col` reaches `cols`, it should become 0.',
        zh: '每个格子都原样返回了，出界的也不例外。先修右边界：`col` 到了 `cols`，就该变成 0。',
      },
      like: (cell) => cell,
    },
    {
      id: 'columns-only',
      message: {
        en: 'Left and right work, but the row is never wrapped. Do the same with `row` and `rows`.',
        zh: '左右两边都对了，行号却还不会绕回去。对 `row` 和 `rows` 也照样做一遍。',
      },
      like: (cell, rows, cols) => ({ row: cell.row, col: wrap(cell, rows, cols).col }),
    },
    {
      id: 'stays-negative',
      message: {
        en: 'The right and bottom edges work, but −1 stays −1. Even `-1 % 6` is −1. Test for a number below 0, or add the size before taking the remainder.',
        zh: '右边和下边都对了，可是 −1 还是 −1，就连 `-1 % 6` 也是 −1。要么单独判断小于 0，要么先加上行数或列数再取余数。',
      },
      like: bothWays((index, size) => index % size),
    },
    {
      id: 'one-past-the-end',
      message: {
        en: '−1 is sent one cell too far. Counting starts at 0, so the last column is `cols - 1` and the last row `rows - 1`.',
        zh: '−1 绕到对面时多走了一格。编号从 0 开始，所以最后一列是 `cols - 1`，最后一行是 `rows - 1`。',
      },
      like: bothWays((index, size) => (index < 0 ? size : index % size)),
    },
    {
      id: 'far-edges-open',
      message: {
        en: 'The left and top edges work, but not the other two. Counting starts at 0, so column `cols` is already outside: `col >= cols` catches it. Rows are the same.',
        zh: '左边和上边都对了，另外两边还不行。编号从 0 开始，第 `cols` 列已经出界了，用 `col >= cols` 才拦得住。行也一样。',
      },
      like: bothWays((index, size) => (index < 0 ? size - 1 : index)),
    },
    {
      id: 'one-size',
      message: {
        en: 'This works only on a grid of 17 rows and 27 columns. Take the sizes from `rows` and `cols`.',
        zh: '这只对 17 行、27 列的网格管用。网格的大小要从 `rows` 和 `cols` 得到。',
      },
      like: (cell) => wrap(cell, ROWS, COLS),
    },
    {
      id: 'sizes-swapped',
      message: {
        en: 'The two sizes are mixed up. `row` goes with `rows`, and `col` with `cols`.',
        zh: '行数和列数用反了。`row` 配 `rows`，`col` 配 `cols`。',
      },
      like: (cell, rows, cols) => wrap(cell, cols, rows),
    },
    {
      id: 'stops-at-the-edge',
      message: {
        en: 'The head stops at the edge. It should come in at the opposite one.',
        zh: '蛇头停在了边上。它应该从对面进来。',
      },
      like: bothWays((index, size) => Math.max(0, Math.min(index, size - 1))),
    },
  ],
  signs: [
    {
      id: 'moved-from-inside',
      seen: {
        en: 'This cell was inside the grid already, so it should come back unchanged.',
        zh: '这一格本来就在网格里，应该原样返回。',
      },
      when: (_yours, expected, cell) => sameCell(expected, cell),
    },
    {
      id: 'outside',
      seen: {
        en: 'The result is outside the grid. Rows and columns count from 0, so the last is 1 less than how many there are.',
        zh: '返回的格子在网格外面。行和列都从 0 开始编号，所以最后一个编号比行数、列数小 1。',
      },
      when: (yours, _expected, _cell, rows, cols) => !isInside(emptyGrid(rows, cols), yours),
    },
    {
      id: 'wrong-way-in',
      seen: {
        en: 'The head should come in straight across from where it left, right on the opposite edge.',
        zh: '蛇头从哪里出去，就该从正对面进来，落在紧挨着边界的那一格。',
      },
      when: (_yours, expected, cell) => !sameCell(expected, cell),
    },
  ],
  drawGiven: (cell, rows, cols) =>
    captioned(cellPicture(rows, cols, cell), `${rows} rows, ${cols} cols`),
  drawResult: (result, other, _cell, rows, cols) => cellPicture(rows, cols, result, other),
});
