import { clamp } from '#common/clamp.ts';
import { cellBox } from '#games/engine/draw-grid.ts';
import { rect } from '#games/engine/draw.ts';
import type { Shape } from '#games/engine/scene.ts';
import type { Cell, Grid } from '#games/engine/types.ts';
import { BOARD, layoutFor } from '#games/snake/draw-board.ts';
import { areaLayout, AXIS, drawArea } from './squares.ts';

const LENS = { rows: 5, cols: 14, size: 27.5 };

export const LENS_HEIGHT = AXIS + LENS.rows * LENS.size;

/** The lens's top-left cell. It stays put while it can, so that the snake is seen to move. */
export function aimLens(grid: Grid, head: Cell, corner?: Cell): Cell {
  const middle = { row: head.row - 2, col: head.col - 6 };
  const from = corner ?? middle;
  const row = clamp(from.row, head.row - LENS.rows + 1, head.row);
  const isInView = head.col >= from.col && head.col < from.col + LENS.cols;
  return {
    row: clamp(row, 0, grid.length - LENS.rows),
    col: clamp(isInView ? from.col : middle.col, 0, grid[0].length - LENS.cols),
  };
}

/** A frame on the board, and under the board the numbers inside that frame, drawn large. */
export function drawLens(grid: Grid, corner: Cell): Shape[] {
  const rows = Math.min(LENS.rows, grid.length);
  const cols = Math.min(LENS.cols, grid[0].length);
  const board = layoutFor(grid);
  const frame = { ...cellBox(board, corner), width: cols * board.size, height: rows * board.size };
  const layout = areaLayout(corner, 0, BOARD.height - 2, LENS.size);
  return [
    rect(frame, { stroke: 'green-text', lineWidth: 1.5, dash: 4, radius: 4 }),
    ...drawArea(grid, layout, { ...corner, rows, cols }),
  ];
}
