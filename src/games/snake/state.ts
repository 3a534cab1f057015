import type { Cell } from '../engine/types.ts';
import type { SnakeGame } from './types.ts';

export const ROWS = 17;
export const COLS = 27;
/** How many ticks the shake after a crash lasts. */
export const ENDING_TICKS = 36;

export interface SnakeState {
  phase: 'ready' | 'playing' | 'won' | 'lost';
  snake: SnakeGame;
  /** Null once the snake fills the grid. */
  food: Cell | null;
  /** Keys waiting for their beat, oldest first. */
  turns: string[];
  /** Ticks since the last beat. */
  clock: number;
  /** The cell that the tail slides out of. Null while the snake lies still. */
  trail: Cell | null;
  /** Where the last apple was eaten, and how many ticks ago. */
  meal: { cell: Cell; age: number } | null;
  score: number;
  best: number;
  showNumbers: boolean;
  seed: number;
}

/** The speed goes up by one for every five apples, from 1 to 6. */
export function speedOf(score: number): number {
  return Math.min(6, 1 + Math.floor(score / 5));
}

/** How many ticks the snake takes over one cell. */
export function beatTicks(score: number): number {
  return 10 - speedOf(score);
}
