import { aCell, defineExercise } from '#authoring/exercise.ts';
import { sameCell } from '#games/engine/grid.ts';
import { pick, randomIndex } from '#games/engine/random.ts';
import type { Cell } from '#games/engine/types.ts';
import { DIRECTIONS } from '#games/snake/body.ts';
import { nextHead } from '#games/snake/rules/next-head.ts';
import { wrap } from '#games/snake/rules/wrap.ts';
import { captioned, cellPicture } from '../shared/pictures.ts';
import { randomCell } from '../shared/samples.ts';
import { game } from './scenario.ts';

type Args = [cell: Cell, rows: number, cols: number];

const at = (row: number, col: number): Args => [{ row, col }, 4, 6];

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
  generate(random): Args {
    const [rows, cols] = [2 + randomIndex(random, 4), 2 + randomIndex(random, 6)];
    return [nextHead(randomCell(random, rows, cols), pick(random, DIRECTIONS)), rows, cols];
  },
  mistakes: [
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
      like: ({ row, col }, rows, cols) => ({
        row: Math.max(0, Math.min(row, rows - 1)),
        col: Math.max(0, Math.min(col, cols - 1)),
      }),
    },
  ],
  signs: [
    {
      id: 'stays-negative',
      seen: {
        en: '−1 is still −1. `%` alone does not help, because `-1 % 6` is −1. Add the size first.',
        zh: '−1 还是 −1。光用 `%` 不够，因为 `-1 % 6` 仍然是 −1。先加上行数或列数。',
      },
      when: (yours, _expected, cell) => sameCell(yours, cell) && Math.min(cell.row, cell.col) < 0,
    },
    {
      id: 'one-past-the-end',
      seen: {
        en: 'That cell is outside the grid. Counting starts at 0, so the last column is `cols - 1` and the last row `rows - 1`.',
        zh: '这一格在网格外面。编号从 0 开始，所以最后一列是 `cols - 1`，最后一行是 `rows - 1`。',
      },
      when: (yours, _expected, _cell, rows, cols) => yours.row === rows || yours.col === cols,
    },
  ],
  drawGiven: (cell, rows, cols) =>
    captioned(cellPicture(rows, cols, cell), `${rows} rows, ${cols} cols`),
  drawResult: (result, other, _cell, rows, cols) => cellPicture(rows, cols, result, other),
});
