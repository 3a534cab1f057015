import type { Cell, Grid } from '#games/engine/types.ts';
import { neighbour, segmentsOf } from '#games/snake/body.ts';
import { findHead } from '#games/snake/rules/find-head.ts';
import { steer } from '#games/snake/rules/steer.ts';
import type { SnakeGame } from '#games/snake/types.ts';

/** Where the finished rules would put the head next. */
export function cellAhead({ grid, direction }: SnakeGame, key: string): Cell {
  return neighbour(grid, findHead(grid), steer(key, direction));
}

/** Whether the numbers run 1, 2, 3 and on, with none missing and none twice. */
function isWhole(grid: Grid): boolean {
  const segments = segmentsOf(grid);
  return segments.length > 0 && segments.every((segment, index) => segment.value === index + 1);
}

/** Whether a healthy snake is about to run into the middle of its own body. */
export function isBlocked(snake: SnakeGame, key: string): boolean {
  const { row, col } = cellAhead(snake, key);
  const value = snake.grid[row][col];
  return isWhole(snake.grid) && value > 2 && value < segmentsOf(snake.grid).length;
}

/** Like `wrap`, for a cell however far outside the grid a wrong rule has put it. */
export function bringInside(grid: Grid, { row, col }: Cell): Cell {
  const round = (index: number, count: number): number => ((index % count) + count) % count;
  return { row: round(row, grid.length), col: round(col, grid[0].length) };
}

export function cellCode({ row, col }: Cell): string {
  return `{ row: ${row}, col: ${col} }`;
}
