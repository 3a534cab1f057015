import { cellBox, markDifference } from '#games/engine/draw-grid.ts';
import { circle, inset, rect, text } from '#games/engine/draw.ts';
import { cellsOf, emptyGrid, sameCell } from '#games/engine/grid.ts';
import type { Picture } from '#games/engine/scene.ts';
import type { Cell, Grid } from '#games/engine/types.ts';
import { middleOf } from '#games/snake/draw-board.ts';
import { drawTarget, holds, PICTURE_LAYOUT, snakePicture } from './squares.ts';

/** A picture with a line of code under it. */
export function captioned(picture: Picture, code: string): Picture {
  const width = Math.max(picture.width, code.length * 12.2);
  const at = { x: width / 2, y: picture.height + 12 };
  const shapes = [...picture.shapes, text(code, at, { size: 20, mono: true })];
  return { width, height: picture.height + 24, shapes };
}

/** A snake, with a ring on the cell that its head is going to. */
export function targetPicture(grid: Grid, target: Cell): Picture {
  return snakePicture(grid, grid, [drawTarget(PICTURE_LAYOUT, target)]);
}

/** A cell as a dot on a grid or just beside it. It is marked if it is not `other`. */
export function cellPicture(rows: number, cols: number, cell: Cell, other: Cell = cell): Picture {
  const layout = { x: 28, y: 28, size: 26 };
  const shapes = cellsOf(emptyGrid(rows, cols)).map((square) =>
    rect(inset(cellBox(layout, square), 1), { fill: 'shade', stroke: 'line', radius: 4 }),
  );
  const isInView = holds({ row: -1, col: -1, rows: rows + 2, cols: cols + 2 }, cell);
  const dot = [
    circle(middleOf(layout, cell), 10, { fill: 'green', stroke: 'black', lineWidth: 1.5 }),
    ...(sameCell(cell, other) ? [] : markDifference(inset(cellBox(layout, cell), -2))),
  ];
  const size = { width: (cols + 2) * layout.size + 4, height: (rows + 2) * layout.size + 4 };
  return captioned(
    { ...size, shapes: [...shapes, ...(isInView ? dot : [])] },
    `row ${cell.row}, col ${cell.col}`,
  );
}
