import { cellBox, type GridLayout } from '../engine/draw-grid.ts';
import { centreOf, circle, inset, line, rect } from '../engine/draw.ts';
import type { Box, Shape } from '../engine/scene.ts';
import type { Cell, Grid, Point } from '../engine/types.ts';
import { COLS, ROWS } from './state.ts';

const CELL_SIZE = 15;
const MARGIN = 4;

export const BOARD: Box = {
  x: 0,
  y: 0,
  width: COLS * CELL_SIZE + 2 * MARGIN,
  height: ROWS * CELL_SIZE + 2 * MARGIN,
};

/** Fits a grid of any size into the middle of a box. */
export function layoutFor(grid: Grid, box: Box = inset(BOARD, MARGIN)): GridLayout {
  const [rows, cols] = [grid.length, grid[0].length];
  const size = Math.min(box.width / cols, box.height / rows);
  const middle = centreOf(box);
  return { x: middle.x - (cols * size) / 2, y: middle.y - (rows * size) / 2, size };
}

export function middleOf(layout: GridLayout, cell: Cell): Point {
  return centreOf(cellBox(layout, cell));
}

/** Squared paper, as large as the grid. */
export function drawField(grid: Grid, layout: GridLayout): Shape[] {
  const [rows, cols] = [grid.length, grid[0].length];
  const field = { x: layout.x, y: layout.y, width: cols * layout.size, height: rows * layout.size };
  const ruled = (from: Cell, to: Cell): Shape => {
    const ends = [from, to].map((cell) => cellBox(layout, cell)).map(({ x, y }) => ({ x, y }));
    return line(ends, { stroke: 'green-deep', lineWidth: 0.6, opacity: 0.3 });
  };
  const edge = { stroke: 'green-deep', lineWidth: 2 } as const;
  const shapes: Shape[] = [rect(inset(field, -2), { ...edge, fill: 'green-soft', radius: 7 })];
  for (let row = 1; row < rows; row++) shapes.push(ruled({ row, col: 0 }, { row, col: cols }));
  for (let col = 1; col < cols; col++) shapes.push(ruled({ row: 0, col }, { row: rows, col }));
  return shapes;
}

export function drawApple(centre: Point, size: number): Shape[] {
  const at = (x: number, y: number): Point => ({ x: centre.x + x * size, y: centre.y + y * size });
  return [
    line([at(0, -0.25), at(-0.06, -0.52)], { stroke: 'ink', lineWidth: size * 0.08 }),
    circle(at(0, 0.06), size * 0.42, {
      fill: 'hsl(356 85% 55%)',
      stroke: 'hsl(356 80% 30%)',
      lineWidth: size * 0.07,
    }),
    line([at(0.1, -0.4), at(0.3, -0.5)], { stroke: 'green-deep', lineWidth: size * 0.2 }),
    circle(at(-0.16, -0.08), size * 0.1, { fill: 'white', opacity: 0.8 }),
  ];
}
