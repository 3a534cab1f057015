import { clamp } from '#common/clamp.ts';
import { emptyGrid, gridFrom, isInside } from '../engine/grid.ts';
import type { Cell, Grid } from '../engine/types.ts';
import { COLS, ROWS } from './state.ts';

const LARGEST_PIECE = 6;

/** A well with these rows at the bottom, such as '#........../####..#####'. */
export function wellFrom(bottomRows: string): Grid {
  const rows = bottomRows === '' ? [] : gridFrom(bottomRows);
  return [...emptyGrid(ROWS - rows.length, COLS), ...rows];
}

function resized(grid: Grid, rows: number, cols: number): Grid {
  return emptyGrid(rows, cols).map((line, row) => line.map((_, col) => (grid[row]?.[col] ? 1 : 0)));
}

/** Whatever grid a rule gave, as a well of the usual size. */
export function asWell(grid: Grid): Grid {
  return resized(grid, ROWS, COLS);
}

/** Whatever grid a rule gave, as a small square of 0s and 1s. */
export function asPiece(grid: Grid): Grid {
  const size = clamp(Math.max(grid.length, grid[0]?.length ?? 0), 1, LARGEST_PIECE);
  return resized(grid, size, size);
}

/** Whatever cell a rule gave, no further from the well than just out of sight. */
export function nearWell(at: Cell): Cell {
  return {
    row: clamp(Math.round(at.row), -LARGEST_PIECE, ROWS),
    col: clamp(Math.round(at.col), -LARGEST_PIECE, COLS),
  };
}

/** A piece without any blocks that a wrong rule has let out of the well. */
export function partInside(well: Grid, piece: Grid, at: Cell): Grid {
  return piece.map((line, r) =>
    line.map((value, c) => (isInside(well, { row: at.row + r, col: at.col + c }) ? value : 0)),
  );
}

/** Matches rows from the floor up, to find where each row of `after` was in `before`. */
export function traceRows(before: Grid, after: Grid): { from: number[]; gone: number[] } {
  const from: number[] = [];
  const gone: number[] = [];
  let source = ROWS - 1;
  for (let row = ROWS - 1; row >= 0; row--) {
    while (source >= 0 && !before[source].includes(0) && after[row].includes(0)) {
      gone.push(source);
      source--;
    }
    from.unshift(source);
    source--;
  }
  return { from, gone };
}
