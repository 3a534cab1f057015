import type { Direction } from '../engine/types.ts';
import type { Board } from './board.ts';
import type { Search } from './search.ts';

/** Something that the player is watching. The board itself has already changed. */
type Motion = { age: number; ticks: number } & (
  | { kind: 'slide' | 'deal'; from: Board }
  | { kind: 'bump'; direction: Direction }
  | { kind: 'cheer' }
);

/** The computer's help: first it searches, then it shows or plays the `plan`. */
export interface Helper {
  job: 'hint' | 'solve';
  search: Search;
  plan: Direction[];
}

export interface PuzzleState {
  seed: number;
  /** How many deals came before this one. */
  round: number;
  phase: 'playing' | 'won' | 'quit';
  board: Board;
  moves: number;
  /** The fewest moves in a game won without help. */
  best: number | null;
  helped: boolean;
  helper: Helper | null;
  motion: Motion | null;
  /** How many ticks a tile takes to slide. */
  slideTicks: number;
}

export function isResting({ motion, helper }: PuzzleState): boolean {
  if (motion || helper?.search.status === 'searching') return false;
  return !(helper?.job === 'solve' && helper.plan.length > 0);
}
