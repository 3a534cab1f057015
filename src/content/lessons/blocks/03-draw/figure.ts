import { defineFigure, definePrediction } from '#authoring/figure.ts';
import { PIECES } from '#games/blocks/pieces.ts';
import { filledCells } from '#games/blocks/rules/filled-cells.ts';
import { cellBox, highlight } from '#games/engine/draw-grid.ts';
import { arrow, centreOf, circle, text } from '#games/engine/draw.ts';
import { cellsOf } from '#games/engine/grid.ts';
import type { Cell } from '#games/engine/types.ts';
import { code, countedPicture, drawCountedGrid, drawPainted } from '../pictures.ts';

const { stick, tee } = PIECES;
const GRID = { x: 22, y: 46, size: 36 };
const SCREEN = { x: 312, y: 58, size: 27 };
const VISITS = cellsOf(stick.grid);

export const visiting = defineFigure<number>({
  start: 5,
  view(visits) {
    const { row, col, value } = VISITS[visits - 1];
    const found = filledCells(stick.grid).filter((cell) => cell.row * 3 + cell.col < visits);
    const heading = { size: 15, bold: true } as const;
    return {
      width: 400,
      height: 164,
      shapes: [
        text('piece', { x: 76, y: 12 }, { ...heading, mono: true }),
        text('cells', { x: 220, y: 12 }, { ...heading, mono: true }),
        text({ en: 'Screen', zh: '屏幕' }, { x: 352, y: 12 }, heading),
        ...drawCountedGrid(stick, GRID),
        highlight(cellBox(GRID, { row, col }), 'visit'),
        ...found.map((cell, index) =>
          code(`{ row: ${cell.row}, col: ${cell.col} }`, { x: 144, y: 58 + index * 27 }, 'ink', 14),
        ),
        ...drawPainted(found, SCREEN),
      ],
      caption: {
        en: `\`piece[${row}][${col}]\` is ${value}, so ${value ? 'its place joins the list and is painted' : 'it is skipped'}.`,
        zh: `\`piece[${row}][${col}]\` 是 ${value}，${value ? '把它的位置记进列表，画出来' : '跳过'}。`,
      },
      controls: [
        {
          kind: 'slider',
          label: { en: 'Cells visited', zh: '看过几格' },
          value: visits,
          min: 1,
          max: VISITS.length,
          set: (count) => count,
        },
      ],
    };
  },
});

const PIXELS = { x: 46, y: 40, size: 40 };

export const pixels = defineFigure<Cell>({
  start: { row: 2, col: 1 },
  view(chosen) {
    const { size } = PIXELS;
    const corner = cellBox(PIXELS, chosen);
    const [x, y] = [chosen.col * size, chosen.row * size];
    const blocks = filledCells(stick.grid);
    const ruler = { size: 14, mono: true, fill: 'muted' } as const;
    return {
      width: 400,
      height: 176,
      shapes: [
        ...drawPainted(blocks, PIXELS),
        ...[0, 1, 2].flatMap((index) => {
          const mark = cellBox(PIXELS, { row: index, col: index });
          const label = String(index * size);
          return [
            text(label, { x: mark.x, y: 22 }, ruler),
            text(label, { x: 24, y: mark.y }, ruler),
          ];
        }),
        highlight(corner, 'block'),
        circle(corner, 5, { fill: 'ink', id: 'corner' }),
        ...arrow(
          [178, 204].map((across) => ({ x: across, y: centreOf(corner).y })),
          'muted',
          2,
        ),
        code(
          `x = ${chosen.col} * ${size} = ${x}`,
          { x: 216, y: centreOf(corner).y - 13 },
          'ink',
          17,
        ),
        code(
          `y = ${chosen.row} * ${size} = ${y}`,
          { x: 216, y: centreOf(corner).y + 13 },
          'ink',
          17,
        ),
      ],
      caption: {
        en: `The block at row ${chosen.row}, column ${chosen.col} starts ${x} pixels across and ${y} down. Click another.`,
        zh: `第 ${chosen.row} 行第 ${chosen.col} 列的小方格，从往右 ${x} 像素、往下 ${y} 像素的地方画起。点别的小方格看看。`,
      },
      spots: blocks.map((cell) => ({
        ...cellBox(PIXELS, cell),
        label: {
          en: `Row ${cell.row}, column ${cell.col}`,
          zh: `第 ${cell.row} 行第 ${cell.col} 列`,
        },
        next: () => cell,
      })),
    };
  },
});

export const prediction = definePrediction<Cell>({
  answer: () => filledCells(tee.grid)[1],
  choices: [
    { row: 0, col: 1 },
    { row: 1, col: 0 },
    { row: 1, col: 1 },
  ],
  picture: {
    ...countedPicture(tee),
    description: {
      en: 'A grid with rows 010, 111 and 000.',
      zh: '一个网格，三行分别是 010、111、000。',
    },
  },
});
