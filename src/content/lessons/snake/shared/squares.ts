import { cellBox, markDifference, type GridLayout } from '#games/engine/draw-grid.ts';
import { centreOf, inset, rect, text } from '#games/engine/draw.ts';
import { cellsOf } from '#games/engine/grid.ts';
import type { Box, Picture, Shape } from '#games/engine/scene.ts';
import type { Cell, Grid } from '#games/engine/types.ts';
import { colourOf, inkOn } from '#games/snake/draw-snake.ts';
import { hueOf } from '#games/snake/rules/hue-of.ts';

/** A rectangle of cells: its top-left cell, and how many rows and columns it has. */
export interface Area extends Cell {
  rows: number;
  cols: number;
}

/** Room for the row and column numbers. */
export const AXIS = 24;

/** One cell with its number. The head has a heavier outline. */
export function drawSquare(box: Box, value: number, hue = hueOf(value)): Shape[] {
  const side = box.width;
  const face = inset(box, side * 0.05);
  const label = String(Math.round(value * 10) / 10);
  if (value === 0) {
    return [
      rect(face, { fill: 'shade', radius: side * 0.18 }),
      text(label, centreOf(box), { size: side * 0.42, fill: 'muted' }),
    ];
  }
  const outline = { stroke: 'black', lineWidth: side * (value === 1 ? 0.08 : 0.035) } as const;
  return [
    rect(face, { ...outline, fill: colourOf(hue), radius: side * 0.28 }),
    text(label, centreOf(box), { size: side * 0.58, fill: inkOn(hue), bold: true }),
  ];
}

/** Where the whole grid would lie, if `area` is drawn with its numbers from (x, y). */
export function areaLayout(area: Cell, x: number, y: number, size: number): GridLayout {
  return { x: x + AXIS - area.col * size, y: y + AXIS - area.row * size, size };
}

function wholeOf(grid: Grid): Area {
  return { row: 0, col: 0, rows: grid.length, cols: grid[0].length };
}

export function holds(area: Area, { row, col }: Cell): boolean {
  return (
    row >= area.row && row < area.row + area.rows && col >= area.col && col < area.col + area.cols
  );
}

/** Part of a grid, with the real row and column numbers along its edges. */
export function drawArea(grid: Grid, layout: GridLayout, area: Area = wholeOf(grid)): Shape[] {
  const style = { size: Math.min(14, layout.size * 0.52), fill: 'muted', mono: true } as const;
  return cellsOf(grid)
    .filter((cell) => holds(area, cell))
    .flatMap((cell) => {
      const box = cellBox(layout, cell);
      const { x, y } = centreOf(box);
      const shapes = drawSquare(box, cell.value);
      if (cell.row === area.row) shapes.push(text(String(cell.col), { x, y: box.y - 9 }, style));
      if (cell.col === area.col) shapes.push(text(String(cell.row), { x: box.x - 12, y }, style));
      return shapes;
    });
}

export const PICTURE_LAYOUT: GridLayout = { x: AXIS, y: AXIS, size: 30 };

/** A grid as a picture, with a mark on each cell that differs from `other`. */
export function snakePicture(grid: Grid, other: Grid = grid, extras: Shape[] = []): Picture {
  const marks = cellsOf(grid)
    .filter((cell) => other[cell.row]?.[cell.col] !== cell.value)
    .flatMap((cell) => markDifference(cellBox(PICTURE_LAYOUT, cell)));
  return {
    width: AXIS + grid[0].length * PICTURE_LAYOUT.size + 4,
    height: AXIS + grid.length * PICTURE_LAYOUT.size + 4,
    shapes: [...drawArea(grid, PICTURE_LAYOUT), ...marks, ...extras],
  };
}

/** A dashed ring round the cell that the head is going to. */
export function drawTarget(layout: GridLayout, cell: Cell, id?: string): Shape {
  const radius = layout.size * 0.28;
  return rect(cellBox(layout, cell), { stroke: 'ink', lineWidth: 2.5, dash: 5, radius, id });
}
