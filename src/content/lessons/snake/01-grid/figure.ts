import { defineFigure, definePrediction } from '#authoring/figure.ts';
import type { Words } from '#common/words.ts';
import { cellBox, highlight } from '#games/engine/draw-grid.ts';
import { rect, text } from '#games/engine/draw.ts';
import { cellsOf } from '#games/engine/grid.ts';
import type { Cell } from '#games/engine/types.ts';
import { findHead } from '#games/snake/rules/find-head.ts';
import { startup } from '#games/snake/rules/startup.ts';
import { cellSpots } from '../shared/figure-spots.ts';
import { AXIS, drawArea } from '../shared/squares.ts';

const GRID = startup(3, 9);

function meaningOf(value: number): Words {
  if (value === 0) return { en: 'an empty cell', zh: '空格子' };
  if (value === 1) return { en: 'the head', zh: '蛇头' };
  return value === 5 ? { en: 'the tail', zh: '蛇尾' } : { en: 'part of the body', zh: '一节蛇身' };
}

export const cells = defineFigure<Cell>({
  start: { row: 1, col: 4 },
  view({ row, col }) {
    const layout = { x: AXIS + 4, y: AXIS, size: 38 };
    const band = {
      x: layout.x - 2,
      y: cellBox(layout, { row, col }).y - 1,
      width: 346,
      height: 40,
    };
    const value = GRID[row][col];
    const read = `\`grid[${row}][${col}]\``;
    const rowCode = `grid[${row}] = [${GRID[row].join(', ')}]`;
    return {
      width: 380,
      height: 176,
      shapes: [
        rect(band, { fill: 'green-soft', stroke: 'green-deep', radius: 9, id: 'row' }),
        ...drawArea(GRID, layout),
        highlight(cellBox(layout, { row, col }), 'cell'),
        text(rowCode, { x: 195, y: 160 }, { size: 15, mono: true }),
      ],
      spots: cellSpots(layout, cellsOf(GRID), (cell) => cell),
      caption: {
        en: `${read} is ${value}: ${meaningOf(value).en}.`,
        zh: `${read} 是 ${value}：${meaningOf(value).zh}。`,
      },
    };
  },
});

export const middle = defineFigure({
  start: { rows: 5, cols: 11 },
  view({ rows, cols }) {
    const grid = startup(rows, cols);
    const head = findHead(grid);
    const size = 27;
    const layout = { x: (392 - cols * size) / 2, y: AXIS + ((6 - rows) * size) / 2, size };
    const sums = `\`${rows} / 2\` = ${rows / 2}`;
    const across = `\`${cols} / 2\` = ${cols / 2}`;
    const slider = { kind: 'slider' } as const;
    return {
      width: 380,
      height: AXIS + 6 * size + 4,
      shapes: [...drawArea(grid, layout), highlight(cellBox(layout, head), 'head')],
      controls: [
        {
          ...slider,
          label: 'rows',
          value: rows,
          min: 2,
          max: 6,
          set: (to) => ({ rows: to, cols }),
        },
        {
          ...slider,
          label: 'cols',
          value: cols,
          min: 9,
          max: 13,
          set: (to) => ({ rows, cols: to }),
        },
      ],
      caption: {
        en: `${sums} and ${across}. Rounded down, the head is in row ${head.row}, column ${head.col}.`,
        zh: `${sums}，${across}。向下取整，蛇头在第 ${head.row} 行第 ${head.col} 列。`,
      },
    };
  },
});

export const prediction = definePrediction({
  answer: () => startup(17, 27)[8][11],
  choices: [0, 2, 3, 4],
});
