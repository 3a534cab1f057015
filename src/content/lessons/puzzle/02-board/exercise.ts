import { aNumber, defineExercise, recordOf } from '#authoring/exercise.ts';
import { cellBox } from '#games/engine/draw-grid.ts';
import { centreOf, inset, text, tile } from '#games/engine/draw.ts';
import type { Picture } from '#games/engine/scene.ts';
import type { Cell } from '#games/engine/types.ts';
import { PLACES } from '#games/puzzle/board.ts';
import { drawTray } from '#games/puzzle/draw-board.ts';
import { cellOf } from '#games/puzzle/rules/cell-of.ts';
import { drawCode } from '../draw-array.ts';
import { scenario } from './scenario.ts';

/** The tray with its indexes, and a tile where `cell` would put it. */
function cellPicture(cell: Cell, index: number): Picture {
  const layout = { x: 34, y: 16, size: 30 };
  const near = (value: number): number => Math.max(-0.5, Math.min(2.6, value));
  const short = (value: number): string => String(Number(value.toPrecision(3)));
  const box = cellBox(layout, { row: near(cell.row), col: near(cell.col) });
  return {
    width: 158,
    height: 146,
    shapes: [
      ...drawTray(layout),
      ...PLACES.map((place, number) =>
        text(String(number), centreOf(cellBox(layout, place)), { size: 14, fill: 'muted' }),
      ),
      ...tile(inset(box, 1), 'orange', String(index)),
      drawCode(`row ${short(cell.row)}, col ${short(cell.col)}`, { x: 79, y: 136 }, 13),
    ],
  };
}

export const exercise = defineExercise({
  solution: cellOf,
  // Fractions are let through, so that the reader sees the rows slope.
  returns: recordOf({ row: aNumber, col: aNumber }),
  scenario,
  hue: 'orange',
  cases: [
    { about: { en: 'The first place', zh: '第一个位置' }, args: [0] },
    { about: { en: 'The end of the top row', zh: '最上面一行的末尾' }, args: [2] },
    { about: { en: 'The start of the middle row', zh: '中间一行的开头' }, args: [3] },
    { about: { en: 'The end of the middle row', zh: '中间一行的末尾' }, args: [5] },
    { about: { en: 'In the bottom row', zh: '最下面一行' }, args: [7] },
    { about: { en: 'The last place', zh: '最后一个位置' }, args: [8] },
  ],
  everyInput: () => PLACES.map((_, index): [number] => [index]),
  mistakes: [
    {
      id: 'piled-up',
      like: () => ({ row: 0, col: 0 }),
      message: {
        en: 'Every index gives row 0, column 0, so the tiles are in one pile. Work out `row` and `col` from `index`.',
        zh: '每个下标都得到第 0 行第 0 列，所以方块叠成了一摞。`row` 和 `col` 要根据 `index` 算出来。',
      },
    },
    {
      id: 'swapped',
      like: (index) => ({ row: cellOf(index).col, col: cellOf(index).row }),
      message: {
        en: 'Row and column have changed places. The division gives the row, and the remainder gives the column.',
        zh: '行和列弄反了。除出来的商是行，余数才是列。',
      },
    },
    {
      id: 'rounded',
      like: (index) => ({ row: Math.round(index / 3), col: index % 3 }),
      message: {
        en: 'The last tile of each row slips into the row below, as if `index / 3` went to the nearest whole number. It must always go down, and `Math.floor` does that.',
        zh: '每行的最后一个方块都掉到了下一行，就像把 `index / 3` 四舍五入了一样。这里要一律向下取整，用 `Math.floor`。',
      },
    },
    ...[
      (index: number) => ({ ...cellOf(index), row: index / 3 }),
      (index: number) => ({ row: index / 3, col: 0 }),
    ].map((like) => ({
      id: 'not-rounded',
      like,
      message: {
        en: 'The row is `index / 3` with its fraction still on, so tiles hang between rows. Put the whole division inside `Math.floor( )`.',
        zh: '行号是 `index / 3`，小数还留着，所以方块悬在两行之间。把整个除法放进 `Math.floor( )` 里。',
      },
    })),
    {
      id: 'from-one',
      like: (index) => ({ row: cellOf(index).row + 1, col: cellOf(index).col + 1 }),
      message: {
        en: 'Both numbers are always one too big. Rows and columns count from 0, just as indexes do.',
        zh: '两个数总是大了 1。行和列跟下标一样，都是从 0 数起的。',
      },
    },
    {
      id: 'one-row',
      like: (index) => ({ ...cellOf(index), row: 0 }),
      message: {
        en: 'The columns are right, but the row is always 0. It should be how many whole 3s fit into `index`: divide with `/`, then round down.',
        zh: '列都对了，行号却永远是 0。行是 `index` 里面有几个整的 3：先用 `/` 除，再向下取整。',
      },
    },
    ...[
      (index: number) => ({ ...cellOf(index), col: 0 }),
      (index: number) => ({ ...cellOf(index), col: index }),
    ].map((like) => ({
      id: 'no-remainder',
      like,
      message: {
        en: 'The rows are right, but not the columns. The column is what is left over after the full rows of 3, and `%` finds that.',
        zh: '行都对了，列还不对。列是每 3 个排满一行之后剩下的个数，用 `%` 来求。',
      },
    })),
  ],
  signs: [
    {
      id: 'fraction',
      when: (yours) => !Number.isInteger(yours.row) || !Number.isInteger(yours.col),
      seen: {
        en: 'This tile hangs between two places. Its row and its column should both be whole numbers.',
        zh: '这个方块悬在两格之间。行号和列号都应该是整数。',
      },
    },
    {
      id: 'column',
      when: (yours, expected) => yours.row === expected.row,
      seen: {
        en: 'The row is right here, but not the column. The column is what is left over after the full rows of 3.',
        zh: '这里行对了，列不对。列是每 3 个排满一行之后剩下的个数。',
      },
    },
    {
      id: 'row',
      when: (yours, expected) => yours.col === expected.col,
      seen: {
        en: 'The column is right here, but not the row. The row is how many whole 3s fit into `index`.',
        zh: '这里列对了，行不对。行是 `index` 里面有几个整的 3。',
      },
    },
    {
      id: 'both',
      when: () => true,
      seen: {
        en: 'Neither number is right here. The row is how many whole 3s fit into `index`, and the column is what is left over.',
        zh: '这里行和列都不对。行是 `index` 里面有几个整的 3，列是剩下的个数。',
      },
    },
  ],
  drawResult: (result, _other, index) => cellPicture(result, index),
});
