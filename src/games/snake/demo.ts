import { presses, type Demo, type GameEvent } from '../engine/game.ts';
import { copyGrid } from '../engine/grid.ts';
import type { Cell, Direction, Grid } from '../engine/types.ts';
import { DIRECTIONS, neighbour, segmentsOf } from './body.ts';
import { game } from './game.ts';
import { KEY_FOR } from './keys.ts';
import type { SnakeRules } from './rulebook.ts';
import { beatTicks, ENDING_TICKS, type SnakeState } from './state.ts';

/** How many free cells can be reached from `start`. Counting stops at `enough`. */
function roomAt(grid: Grid, start: Cell, enough: number): number {
  const seen = copyGrid(grid);
  const found: Cell[] = [];
  const visit = (cell: Cell): void => {
    if (seen[cell.row][cell.col] !== 0) return;
    seen[cell.row][cell.col] = 1;
    found.push(cell);
  };
  visit(start);
  for (let index = 0; index < found.length && found.length < enough; index++) {
    for (const direction of DIRECTIONS) visit(neighbour(grid, found[index], direction));
  }
  return Math.min(found.length, enough);
}

/** Room to move comes first, then the shortest way to the apple, then going straight on. */
function bestDirection({ snake, food }: SnakeState): Direction {
  const segments = segmentsOf(snake.grid);
  const merits = DIRECTIONS.map((direction) => {
    const cell = neighbour(snake.grid, segments[0], direction);
    const distance = food ? Math.abs(food.row - cell.row) + Math.abs(food.col - cell.col) : 0;
    const room = roomAt(snake.grid, cell, segments.length * 2);
    return room * 100 - distance + (direction === snake.direction ? 0.5 : 0);
  });
  return DIRECTIONS[merits.indexOf(Math.max(...merits))];
}

function bot(state: SnakeState): GameEvent[] {
  if (state.phase === 'ready') return presses('d');
  if (state.phase !== 'playing') return state.clock >= ENDING_TICKS ? presses('Enter') : [];
  // Think once a beat, on its last tick.
  if (state.clock < beatTicks(state.score) - 1) return [];
  return presses(KEY_FOR[bestDirection(state)]);
}

export const demo: Demo<SnakeState, SnakeRules> = { game, bot };
