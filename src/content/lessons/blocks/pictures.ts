import { clamp } from '#common/clamp.ts';
import type { Colour } from '#common/palette.ts';
import type { Label } from '#common/words.ts';
import { drawBlock, gridBox, layoutAt } from '#games/blocks/draw.ts';
import type { Piece } from '#games/blocks/pieces.ts';
import { COLS, PLAIN, ROWS } from '#games/blocks/state.ts';
import { nearWell } from '#games/blocks/well.ts';
import {
  cellBox,
  drawAxes,
  drawGrid,
  markDifference,
  type GridLayout,
} from '#games/engine/draw-grid.ts';
import { centreOf, circle, inset, line, rect, text, tile } from '#games/engine/draw.ts';
import { cellsOf } from '#games/engine/grid.ts';
import type { Picture, Shape } from '#games/engine/scene.ts';
import type { Cell, Grid, Point } from '#games/engine/types.ts';

/** A line of code, starting at a point. */
export function code(words: Label, at: Point, fill: Colour = 'ink', size = 16): Shape {
  return text(words, at, { size, mono: true, align: 'left', fill });
}

/** A piece's grid with its numbers, and its rows and columns counted. */
export function drawCountedGrid({ grid, hue }: Piece, layout: GridLayout): Shape[] {
  return [...drawAxes(grid.length, grid.length, layout), ...drawGrid(grid, layout, hue)];
}

export function countedPicture(piece: Piece): Picture {
  const side = 24 + piece.grid.length * 36;
  return { width: side, height: side, shapes: drawCountedGrid(piece, { x: 22, y: 22, size: 36 }) };
}

/** Some rows of the well, with room round them for a piece that sticks out. */
export interface Cutaway extends Picture {
  layout: GridLayout;
}

interface CutawayOptions {
  first: number;
  last?: number;
  /** Writes each cell's 0 or 1 on it. */
  digits?: boolean;
  /** The size of the row and column numbers. */
  axisSize?: number;
}

function drawWellCell(
  layout: GridLayout,
  cell: Cell & { value: number },
  digits: boolean,
): Shape[] {
  const box = cellBox(layout, cell);
  if (cell.value !== 0) {
    const isOdd = cell.value !== 1;
    return tile(inset(box, 1), PLAIN, digits || isOdd ? String(cell.value).slice(0, 3) : undefined);
  }
  if (digits) return [text('0', centreOf(box), { size: 14, fill: 'muted' })];
  return [circle(centreOf(box), 1.8, { fill: 'line' })];
}

export function cutaway(
  well: Grid,
  { first, last = ROWS - 1, digits = false, axisSize = 15 }: CutawayOptions,
): Cutaway {
  const layout = { x: 56, y: 24 - first * 28, size: 28 };
  const rows = last - first + 1;
  const box = gridBox(layoutAt(layout, { row: first, col: 0 }), rows, COLS);
  const [left, right, floor] = [box.x - 2, box.x + box.width + 2, box.y + box.height + 2];
  const corners = [
    { x: left, y: box.y },
    { x: left, y: floor },
    { x: right, y: floor },
    { x: right, y: box.y },
  ];
  const walls = last === ROWS - 1 ? [corners] : [corners.slice(0, 2), corners.slice(2)];
  const shown = cellsOf(well).filter(({ row, col }) => row >= first && row <= last && col < COLS);
  const count = { size: axisSize, fill: 'muted', mono: true } as const;
  const middle = (row: number, col: number): Point => centreOf(cellBox(layout, { row, col }));
  const shapes = [
    rect(box, { fill: 'card' }),
    ...walls.map((points) => line(points, { stroke: 'ink', lineWidth: 2.5 })),
    ...Array.from({ length: COLS }, (_, col) =>
      text(String(col), { x: middle(0, col).x, y: 11 }, count),
    ),
    ...Array.from({ length: rows }, (_, n) =>
      text(String(first + n), { x: 14, y: middle(first + n, 0).y }, count),
    ),
    ...shown.flatMap((cell) => drawWellCell(layout, cell, digits)),
  ];
  return { width: 400, height: floor + 32, shapes, layout };
}

/** A piece over a well, inside the dashed edge of its grid. It is small enough to see under. */
export function drawHovering(
  { grid, hue }: Piece,
  layout: GridLayout,
  at: Cell,
  id?: string,
): Shape[] {
  const own = layoutAt(layout, at);
  const frame = gridBox(own, grid.length, grid.length);
  const blocks = cellsOf(grid).filter((cell) => cell.value !== 0);
  return [
    rect(frame, { stroke: 'ink', lineWidth: 1.5, dash: 4, radius: 5, id: id && `${id}-frame` }),
    ...blocks.flatMap((cell, index) =>
      tile(inset(cellBox(own, cell), 4), hue, undefined, { id: id && `${id}-${index}` }),
    ),
  ];
}

/** A verdict shows its pictures small, so their numbers must be big. */
const SMALL_AXES = 21;

/** The first row worth showing: just above the highest block, and never fewer than five rows. */
function firstRowOf(grids: Grid[], row = ROWS): number {
  const tops = grids.map((grid) => grid.findIndex((cells) => cells.some(Boolean)));
  return clamp(Math.min(row, ...tops.filter((top) => top >= 0)) - 1, 0, ROWS - 5);
}

function pictureOf({ width, height, shapes }: Picture, more: Shape[]): Picture {
  return { width, height, shapes: [...shapes, ...more] };
}

/** A piece at a place in the well. `alsoShow` is another row to keep in the picture. */
export function positionPicture(well: Grid, piece: Grid, at: Cell, alsoShow = at.row): Picture {
  const near = nearWell(at);
  const part = cutaway(well, {
    first: firstRowOf([well], Math.min(near.row, alsoShow)),
    axisSize: SMALL_AXES,
  });
  return pictureOf(part, drawHovering({ grid: piece, hue: 'blue' }, part.layout, near));
}

/** A well, with a mark on each cell that differs from `other`. */
export function wellPicture(well: Grid, other: Grid = well): Picture {
  const part = cutaway(well, { first: firstRowOf([well, other]), axisSize: SMALL_AXES });
  const differing = cellsOf(other).filter(
    ({ row, col, value }) => row < ROWS && col < COLS && (well[row]?.[col] ?? 0) !== value,
  );
  return pictureOf(
    part,
    differing.flatMap((cell) => markDifference(cellBox(part.layout, cell))),
  );
}

/** Blocks at the given cells, on an empty square grid. */
export function drawPainted(cells: Cell[], layout: GridLayout, size = 3): Shape[] {
  return [
    rect(inset(gridBox(layout, size, size), -3), {
      fill: 'card',
      stroke: 'line',
      lineWidth: 2,
      radius: 10,
    }),
    ...cells.flatMap((cell) => drawBlock(layout, cell, 'blue')),
  ];
}
