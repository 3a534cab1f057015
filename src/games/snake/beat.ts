import { cellsOf, copyGrid, isInside } from '../engine/grid.ts';
import { nextSeed, pick, seededRandom } from '../engine/random.ts';
import type { Grid } from '../engine/types.ts';
import type { SnakeRules } from './rulebook.ts';
import { findHead } from './rules/find-head.ts';
import { findTail } from './rules/find-tail.ts';
import type { SnakeState } from './state.ts';

/** Puts an apple on a free cell. With none left, the game is won. */
export function serveFood(state: SnakeState): SnakeState {
  const free = cellsOf(state.snake.grid).filter((cell) => cell.value === 0);
  if (free.length === 0) return { ...state, food: null, trail: null, phase: 'won' };
  const random = seededRandom(state.seed);
  const { row, col } = pick(random, free);
  return { ...state, food: { row, col }, seed: nextSeed(random) };
}

/** To grow, the snake takes back the cell that its tail has just left. */
export function grow(before: Grid, after: Grid): Grid {
  const tail = findTail(before);
  const grown = copyGrid(after);
  if (grown[tail.row]?.[tail.col] === 0) grown[tail.row][tail.col] = before[tail.row][tail.col] + 1;
  return grown;
}

/** One step of the snake: try the move, then see what the head has met. */
export function beat(state: SnakeState, rules: SnakeRules): SnakeState {
  const { grid } = state.snake;
  const [key = '', ...turns] = state.turns;
  const snake = rules.frame(state.snake, key);
  const next = findHead(snake.grid);
  const met = state.food && isInside(grid, next) ? rules.outcome(grid, next, state.food) : 'crash';
  if (met === 'crash') {
    const stopped = { grid, direction: snake.direction };
    return { ...state, phase: 'lost', snake: stopped, turns: [], clock: 0, trail: null };
  }
  const moved = { ...state, snake, turns, clock: 0, trail: findTail(grid) };
  if (met === 'move') return moved;
  const score = state.score + 1;
  return serveFood({
    ...moved,
    snake: { ...snake, grid: grow(grid, snake.grid) },
    meal: { cell: next, age: 0 },
    score,
    best: Math.max(state.best, score),
  });
}
