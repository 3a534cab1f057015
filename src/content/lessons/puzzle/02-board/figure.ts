import { defineFigure, definePrediction } from '#authoring/figure.ts';
import { cellBox, drawAxes, highlight } from '#games/engine/draw-grid.ts';
import { centreOf, line, text } from '#games/engine/draw.ts';
import type { Box, Shape } from '#games/engine/scene.ts';
import { PLACES } from '#games/puzzle/board.ts';
import { drawBoard, drawHollow, drawTile, drawTray } from '#games/puzzle/draw-board.ts';
import { cellOf } from '#games/puzzle/rules/cell-of.ts';
import { boardFrom } from '../boards.ts';
import { drawArray, drawCode, drawIndexes, drawNote, slotBox } from '../draw-array.ts';

const BOARD = boardFrom('413/208/765');
const ROW = { x: 10, y: 6, size: 40 };

/** The rows of the board are lifted out one by one, and laid end to end. */
export const unroll = defineFigure<number>({
  start: 1,
  view(rows) {
    const tray = { x: 130, y: 8, size: 40 };
    const strip = { ...ROW, y: 150 };
    const boxOf = (index: number): Box =>
      index < rows * 3 ? slotBox(strip, index) : cellBox(tray, PLACES[index]);
    const tiles = BOARD.flatMap((value, index): Shape[] =>
      value
        ? drawTile(value, boxOf(index), `tile-${value}`)
        : [text('0', centreOf(boxOf(index)), { size: 18, fill: 'muted', id: 'gap' })],
    );
    const written = [...BOARD.slice(0, rows * 3), ...(rows < 3 ? ['…'] : [])].join(', ');
    return {
      width: 380,
      height: 212,
      shapes: [
        ...drawTray(tray),
        ...BOARD.map((_, index) => drawHollow(slotBox(strip, index))),
        ...drawIndexes(9, strip),
        ...tiles,
      ],
      caption: { en: `The array: \`[${written}]\``, zh: `数组：\`[${written}]\`` },
      controls: [
        {
          kind: 'slider',
          label: { en: 'Rows laid out', zh: '摆好的行数' },
          value: rows,
          min: 0,
          max: 3,
          set: (value) => value,
        },
      ],
    };
  },
});

/** An index slides along the array, and across the board. */
export const indexToCell = defineFigure<number>({
  start: 5,
  view(index) {
    const { row, col } = cellOf(index);
    const tray = { x: 30, y: 116, size: 44 };
    const fullRows = [0, 1].slice(0, row).flatMap((full): Shape[] => {
      const { x } = slotBox(ROW, full * 3);
      const points = [5, 115].map((along) => ({ x: x + along, y: 69 }));
      return [
        line(points, { stroke: 'ink', lineWidth: 2 }),
        drawNote({ en: 'a full row', zh: '满一行' }, { x: x + 60, y: 81 }),
      ];
    });
    return {
      width: 380,
      height: 256,
      shapes: [
        ...drawArray(BOARD, ROW),
        ...drawIndexes(9, ROW),
        ...fullRows,
        ...drawBoard(BOARD, tray),
        ...drawAxes(3, 3, tray),
        highlight(slotBox(ROW, index), 'in-array'),
        highlight(cellBox(tray, { row, col }), 'on-board'),
        drawNote({ en: 'row', zh: '行' }, { x: 276, y: 128 }),
        drawCode(`Math.floor(${index} / 3) → ${row}`, { x: 276, y: 150 }, 15),
        drawNote({ en: 'column', zh: '列' }, { x: 276, y: 196 }),
        drawCode(`${index} % 3 → ${col}`, { x: 276, y: 218 }, 15),
      ],
      caption: {
        en: `${index} ÷ 3 is ${row}, remainder ${col}. So index ${index} is in row ${row}, column ${col}.`,
        zh: `${index} ÷ 3 商 ${row} 余 ${col}，所以下标 ${index} 在第 ${row} 行、第 ${col} 列。`,
      },
      controls: [
        { kind: 'slider', label: 'index', value: index, min: 0, max: 8, set: (value) => value },
      ],
      spots: PLACES.map((place, number) => ({
        ...cellBox(tray, place),
        label: { en: `Index ${number}`, zh: `下标 ${number}` },
        next: () => number,
      })),
    };
  },
});

export const prediction = definePrediction({
  answer: () => cellOf(7),
  choices: [
    { row: 1, col: 2 },
    { row: 2, col: 1 },
    { row: 2, col: 0 },
    { row: 3, col: 2 },
  ],
});
