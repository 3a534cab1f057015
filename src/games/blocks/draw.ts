import type { Hue } from '#common/palette.ts';
import { cellBox, type GridLayout } from '../engine/draw-grid.ts';
import { centreOf, circle, inset, rect, tile } from '../engine/draw.ts';
import type { Box, Paint, Shape } from '../engine/scene.ts';
import type { Cell } from '../engine/types.ts';
import type { Bounds } from './rulebook.ts';
import { COLS, ROWS } from './state.ts';

export const SCENE = { width: 392, height: 416 };
export const WELL: GridLayout = { x: 8, y: 8, size: 25 };
/** The strip to the right of the well. */
export const SIDE: Box = { x: 296, y: 4, width: 94, height: 408 };

/** The box round some whole cells of a grid. */
export function boundsBox(layout: GridLayout, { top, left, bottom, right }: Bounds): Box {
  return {
    ...cellBox(layout, { row: top, col: left }),
    width: Math.max(0, right - left + 1) * layout.size,
    height: Math.max(0, bottom - top + 1) * layout.size,
  };
}

export function gridBox(layout: GridLayout, rows: number, cols: number): Box {
  return boundsBox(layout, { top: 0, left: 0, bottom: rows - 1, right: cols - 1 });
}

export const WELL_BOX = gridBox(WELL, ROWS, COLS);

/** The layout of a small grid that lies on a big one with its corner at `at`. */
export function layoutAt(layout: GridLayout, at: Cell): GridLayout {
  const { x, y } = cellBox(layout, at);
  return { x, y, size: layout.size };
}

export function drawBlock(layout: GridLayout, cell: Cell, hue: Hue, paint?: Paint): Shape[] {
  return tile(inset(cellBox(layout, cell), layout.size * 0.04), hue, undefined, paint);
}

/** The outline of a block that is not there yet. */
export function drawGhost(layout: GridLayout, cell: Cell, hue: Hue): Shape {
  const box = inset(cellBox(layout, cell), layout.size * 0.1);
  return rect(box, {
    fill: `${hue}-soft`,
    stroke: `${hue}-deep`,
    lineWidth: 1.5,
    radius: layout.size * 0.18,
  });
}

/** An empty well: its walls, and a dot in every cell. */
export function drawEmptyWell(layout: GridLayout, rows: number, cols: number): Shape[] {
  const walls = inset(gridBox(layout, rows, cols), -3);
  const shapes: Shape[] = [rect(walls, { fill: 'card', stroke: 'ink', lineWidth: 2, radius: 9 })];
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const middle = centreOf(cellBox(layout, { row, col }));
      shapes.push(circle(middle, layout.size * 0.06, { fill: 'line' }));
    }
  }
  return shapes;
}
