import type { Direction, Grid } from '../engine/types.ts';

/** Where the snake is, and which way it is going. */
export type SnakeGame = { grid: Grid; direction: Direction };
