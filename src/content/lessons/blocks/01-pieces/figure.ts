import { defineFigure, definePrediction } from '#authoring/figure.ts';
import type { Words } from '#common/words.ts';
import { boundsBox } from '#games/blocks/draw.ts';
import { LOOSE_SQUARE, PIECES } from '#games/blocks/pieces.ts';
import { cellBox, drawGrid, highlight } from '#games/engine/draw-grid.ts';
import { arrow, rect } from '#games/engine/draw.ts';
import { cellsOf, copyGrid } from '#games/engine/grid.ts';
import type { Shape } from '#games/engine/scene.ts';
import type { Cell, Grid } from '#games/engine/types.ts';
import { code, drawCountedGrid } from '../pictures.ts';
import { flawOf } from './flaws.ts';

const { stick } = PIECES;
const GRID = { x: 26, y: 30, size: 50 };
const rowMiddle = (row: number): number => GRID.y + (row + 0.5) * GRID.size;

/** The grid as it is typed, each row level with its row of the picture. */
function drawAsCode(grid: Grid): Shape[] {
  return [
    code('[', { x: 236, y: 18 }, 'muted', 20),
    ...grid.map((row, index) =>
      code(`[${row.join(', ')}],`, { x: 256, y: rowMiddle(index) }, 'ink', 20),
    ),
    code(']', { x: 236, y: 190 }, 'muted', 20),
  ];
}

function flipped(grid: Grid, { row, col }: Cell): Grid {
  const copy = copyGrid(grid);
  copy[row][col] = 1 - copy[row][col];
  return copy;
}

function judge(grid: Grid): Words {
  const count = grid.flat().filter(Boolean).length;
  const flaw = flawOf(grid);
  if (flaw === 'too-few') {
    return {
      en: 'Too small: a piece needs three blocks or more.',
      zh: '太小了：一个方块至少要有三格。',
    };
  }
  if (flaw === 'in-parts') {
    return {
      en: 'These blocks are not all joined by their sides.',
      zh: '这些小方格没有边挨着边连成一体。',
    };
  }
  return {
    en: `${count} ones make a piece of ${count} blocks. Click a cell to change it.`,
    zh: `${count} 个 1，就是 ${count} 个小方格。点一个格子试试。`,
  };
}

export const designer = defineFigure<Grid>({
  start: stick.grid,
  view: (grid) => ({
    width: 400,
    height: 206,
    shapes: [
      ...drawGrid(grid, GRID, 'blue'),
      ...grid.flatMap((_, row) =>
        arrow(
          [190, 232].map((x) => ({ x, y: rowMiddle(row) })),
          'muted',
          2,
        ),
      ),
      ...drawAsCode(grid),
    ],
    caption: judge(grid),
    spots: cellsOf(grid).map((cell) => ({
      ...cellBox(GRID, cell),
      label: {
        en: `Row ${cell.row}, column ${cell.col}: ${cell.value}`,
        zh: `第 ${cell.row} 行第 ${cell.col} 列：${cell.value}`,
      },
      next: () => flipped(grid, cell),
    })),
    controls: [
      { kind: 'button', label: { en: 'Square', zh: '正方形' }, next: () => LOOSE_SQUARE.grid },
      { kind: 'button', label: { en: 'Walking stick', zh: '拐杖形' }, next: () => stick.grid },
    ],
  }),
});

export const address = defineFigure<Cell>({
  start: { row: 2, col: 1 },
  view({ row, col }) {
    const cells = stick.grid[row];
    const wholeRow = boundsBox(GRID, { top: row, bottom: row, left: 0, right: 2 });
    return {
      width: 400,
      height: 190,
      shapes: [
        ...drawCountedGrid(stick, GRID),
        rect(wholeRow, { stroke: 'ink', lineWidth: 1.5, dash: 5, radius: 10, id: 'row' }),
        highlight(cellBox(GRID, { row, col }), 'cell'),
        code(`piece[${row}]`, { x: 214, y: 46 }, 'muted', 18),
        code(`→ [${cells.join(', ')}]`, { x: 214, y: 72 }, 'ink', 20),
        code(`piece[${row}][${col}]`, { x: 214, y: 128 }, 'muted', 18),
        code(`→ ${cells[col]}`, { x: 214, y: 154 }, 'ink', 20),
      ],
      caption: {
        en: `Down to row ${row}, then across to column ${col}: \`piece[${row}][${col}]\` is ${cells[col]}.`,
        zh: `先往下找到第 ${row} 行，再往右找到第 ${col} 列：\`piece[${row}][${col}]\` 是 ${cells[col]}。`,
      },
      controls: [
        {
          kind: 'slider',
          label: { en: 'Row', zh: '行' },
          value: row,
          min: 0,
          max: 2,
          set: (value) => ({ row: value, col }),
        },
        {
          kind: 'slider',
          label: { en: 'Column', zh: '列' },
          value: col,
          min: 0,
          max: 2,
          set: (value) => ({ row, col: value }),
        },
      ],
    };
  },
});

export const prediction = definePrediction<number[]>({
  answer: () => PIECES.step.grid[1],
  choices: [
    [0, 1, 1],
    [1, 1, 0],
    [1, 0, 0],
  ],
});
