import type { Cell, Grid } from './types.ts';

export function emptyGrid(rows: number, cols: number): Grid {
  return Array.from({ length: rows }, () => new Array<number>(cols).fill(0));
}

export function copyGrid(grid: Grid): Grid {
  return grid.map((row) => [...row]);
}

/** Every cell of a grid with its value, row by row. */
export function cellsOf(grid: Grid): (Cell & { value: number })[] {
  return grid.flatMap((values, row) => values.map((value, col) => ({ row, col, value })));
}

export function isInside(grid: Grid, cell: Cell): boolean {
  return grid[cell.row]?.[cell.col] !== undefined;
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.row === b.row && a.col === b.col;
}

/** A short way to write a grid: '110/010/010'. A dot is 0 and # is 1. */
export function gridFrom(text: string): Grid {
  const digits = text.replaceAll('.', '0').replaceAll('#', '1');
  return digits.split('/').map((row) => [...row].map(Number));
}
