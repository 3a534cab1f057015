import { defineFigure, definePrediction } from '#authoring/figure.ts';
import { drawBlock, drawGhost, gridBox } from '#games/blocks/draw.ts';
import { LOOSE_SQUARE, PIECES, type Piece } from '#games/blocks/pieces.ts';
import { filledCells } from '#games/blocks/rules/filled-cells.ts';
import { rotate } from '#games/blocks/rules/rotate.ts';
import { drawAxes, drawGrid, type GridLayout } from '#games/engine/draw-grid.ts';
import { arrow, centreOf, rect, text } from '#games/engine/draw.ts';
import { emptyGrid } from '#games/engine/grid.ts';
import type { Shape } from '#games/engine/scene.ts';
import type { Cell, Grid } from '#games/engine/types.ts';
import { code } from '../pictures.ts';
import { turnedBy } from '../samples.ts';

/** A grid with a single block in it. */
function loneBlock(size: number, { row, col }: Cell): Grid {
  const grid = emptyGrid(size, size);
  grid[row][col] = 1;
  return grid;
}

/** A piece after some turns, over the outline of where it began. */
function drawTurned({ grid, hue }: Piece, turns: number, centre: number): Shape[] {
  const size = grid.length;
  const layout = { x: centre - size * 15, y: 92 - size * 15, size: 30 };
  const frame = gridBox(layout, size, size);
  const blocks = filledCells(grid);
  return [
    text(`${size}×${size}`, { x: centreOf(frame).x, y: 14 }, { size: 17, bold: true }),
    rect(frame, { fill: 'card', stroke: 'ink', lineWidth: 1.5, dash: 4, radius: 6 }),
    ...blocks.map((cell) => drawGhost(layout, cell, hue)),
    ...blocks.flatMap((cell, index) => {
      const [moved] = filledCells(turnedBy(loneBlock(size, cell), turns));
      return drawBlock(layout, moved, hue, { id: `${size}-${index}` });
    }),
  ];
}

export const wobble = defineFigure<number>({
  start: 1,
  view: (turns) => ({
    width: 400,
    height: 160,
    shapes: [
      ...drawTurned(LOOSE_SQUARE, turns, 62),
      ...drawTurned(PIECES.square, turns, 186),
      ...drawTurned(PIECES.bar, turns, 324),
    ],
    caption:
      turns === 0
        ? { en: 'Every piece is where it began.', zh: '每个方块都在原来的位置。' }
        : {
            en: `After turn ${turns}, the 3×3 square has left its outline. The 2×2 square still covers the same cells.`,
            zh: `转了 ${turns} 次，3×3 的正方形离开了原来的轮廓，2×2 的还在原地。`,
          },
    controls: [
      {
        kind: 'button',
        label: { en: 'Turn them all', zh: '一起旋转' },
        next: () => (turns + 1) % 4,
      },
    ],
  }),
});

function drawCounted(grid: Grid, x: number): Shape[] {
  const layout: GridLayout = { x, y: 24, size: Math.min(44, 150 / grid.length) };
  return [...drawAxes(grid.length, grid.length, layout), ...drawGrid(grid, layout, 'orange')];
}

export const sizes = defineFigure<number>({
  start: 4,
  view(size) {
    const corner = loneBlock(size, { row: 0, col: 0 });
    const [{ row }] = filledCells(rotate(corner));
    return {
      width: 400,
      height: 204,
      shapes: [
        ...drawCounted(corner, 22),
        ...arrow(
          [182, 212].map((x) => ({ x, y: 68 })),
          'ink',
        ),
        ...drawCounted(rotate(corner), 244),
        code(`size = ${size}`, { x: 22, y: 192 }, 'ink', 17),
        code(`last = ${row}`, { x: 244, y: 192 }, 'ink', 17),
      ],
      caption: {
        en: `In a ${size}×${size} grid, the top-left block lands in row ${row}, the last row.`,
        zh: `在 ${size}×${size} 的网格里，左上角的小方格转到第 ${row} 行，也就是最后一行。`,
      },
      controls: [
        {
          kind: 'slider',
          label: { en: 'Size', zh: '边长' },
          value: size,
          min: 2,
          max: 5,
          set: (value) => value,
        },
      ],
    };
  },
});

export const prediction = definePrediction<Cell>({
  answer: () => filledCells(rotate(loneBlock(4, { row: 1, col: 0 })))[0],
  choices: [
    { row: 2, col: 1 },
    { row: 3, col: 1 },
    { row: 4, col: 1 },
    { row: 0, col: 1 },
  ],
});
