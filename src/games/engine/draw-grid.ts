import type { Hue } from '#common/palette.ts';
import { centreOf, circle, inset, line, rect, text, tile } from './draw.ts';
import { cellsOf } from './grid.ts';
import type { Box, Picture, Shape } from './scene.ts';
import type { Cell, Grid, Point } from './types.ts';

/** Where a grid is drawn: its top-left corner, and the side of one cell. */
export interface GridLayout extends Point {
  size: number;
}

export function cellBox(layout: GridLayout, cell: Cell): Box {
  const { x, y, size } = layout;
  return { x: x + cell.col * size, y: y + cell.row * size, width: size, height: size };
}

export function cellAt(layout: GridLayout, point: Point): Cell {
  return {
    row: Math.floor((point.y - layout.y) / layout.size),
    col: Math.floor((point.x - layout.x) / layout.size),
  };
}

/** A grid with its numbers: 0 is an empty square, and anything else a tile. */
export function drawGrid(grid: Grid, layout: GridLayout, hue: Hue): Shape[] {
  const { size } = layout;
  return cellsOf(grid).flatMap((cell) => {
    const box = inset(cellBox(layout, cell), size * 0.05);
    if (cell.value !== 0) return tile(box, hue, String(Math.round(cell.value * 10) / 10));
    return [
      rect(box, { fill: 'shade', radius: size * 0.18 }),
      text('0', centreOf(box), { size: size * 0.42, fill: 'muted' }),
    ];
  });
}

/** Row numbers down the left of a grid, and column numbers along its top. */
export function drawAxes(rows: number, cols: number, layout: GridLayout): Shape[] {
  const style = { size: 15, fill: 'muted', mono: true } as const;
  const middle = (index: number): Point => centreOf(cellBox(layout, { row: index, col: index }));
  const count = (length: number): number[] => Array.from({ length }, (_, index) => index);
  return [
    ...count(rows).map((row) => text(String(row), { x: layout.x - 10, y: middle(row).y }, style)),
    ...count(cols).map((col) => text(String(col), { x: middle(col).x, y: layout.y - 10 }, style)),
  ];
}

/** A ring that says "look here". */
export function highlight(box: Box, id?: string): Shape {
  return rect(box, {
    stroke: 'ink',
    lineWidth: 3,
    radius: Math.min(box.width, box.height) / 5,
    id,
  });
}

/** A ring and a small cross, so that a difference is not told by colour alone. */
export function markDifference(box: Box): Shape[] {
  const side = Math.min(box.width, box.height);
  const badge = { x: box.x + box.width - side * 0.17, y: box.y + side * 0.17 };
  const arm = side * 0.07;
  const stroke = (slope: number): Shape =>
    line(
      [-arm, arm].map((step) => ({ x: badge.x + step, y: badge.y + step * slope })),
      { stroke: 'card', lineWidth: side * 0.05 },
    );
  return [
    rect(inset(box, side * 0.04), { stroke: 'red-text', lineWidth: side * 0.07, radius: side / 5 }),
    circle(badge, side * 0.17, { fill: 'red-text' }),
    stroke(1),
    stroke(-1),
  ];
}

/** A grid as a whole picture, with a mark on each cell that differs from `other`. */
export function gridPicture(grid: Grid, hue: Hue, other: Grid = grid): Picture {
  const layout = { x: 1, y: 1, size: 32 };
  const marks = cellsOf(grid)
    .filter((cell) => other[cell.row]?.[cell.col] !== cell.value)
    .flatMap((cell) => markDifference(cellBox(layout, cell)));
  return {
    width: Math.max(1, ...grid.map((row) => row.length)) * layout.size + 2,
    height: Math.max(1, grid.length) * layout.size + 2,
    shapes: [...drawGrid(grid, layout, hue), ...marks],
  };
}
