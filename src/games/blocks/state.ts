import type { Hue } from '#common/palette.ts';
import type { Cell, Grid } from '../engine/types.ts';
import type { Piece } from './pieces.ts';

export const ROWS = 16;
export const COLS = 11;
export const SPAWN: Cell = { row: 0, col: 4 };
export const ROWS_PER_LEVEL = 8;

/** What makes one game of blocks different from another. */
export interface Setup {
  /** The pieces that are dealt, a shuffled bag at a time. */
  pieces: Piece[];
  /** Dealt first, in this order. */
  opening: Piece[];
  /** The bottom rows of the well, such as '#........../####..#####'. */
  well: string;
  /** Where the very first piece appears. */
  at: Cell;
  /** How long a piece waits on each row, at level 1. */
  ticksPerRow: number;
  /** How many of the coming pieces are shown. */
  previews: number;
  titleScreen: boolean;
}

/** Rows that have just been cleared. */
export interface Burst {
  /** The row that each row of the well has dropped from. */
  from: number[];
  gone: number[];
  points: number;
  age: number;
}

/** Things that are only for show. No rule ever reads them. */
export interface Motion {
  /** How far the drawn piece lags behind the real one, in cells. */
  lag: Cell;
  /** The part of a quarter turn that is still to be drawn. */
  spin: number;
  /** The last piece to lock, and how many rows it was dropped. */
  thud: { piece: Piece; at: Cell; dropped: number; age: number } | null;
  burst: Burst | null;
}

export interface BlocksState {
  phase: 'title' | 'playing' | 'lost';
  /** 1 where a block has settled. */
  well: Grid;
  /** The colour of each settled block, as a place in HUES counted from 1; 0 is plain. */
  paint: Grid;
  piece: Piece;
  /** The cell of the well under the top-left corner of the piece's grid. */
  at: Cell;
  queue: Piece[];
  /** Ticks since the piece last fell. */
  timer: number;
  /** The keys that are down, oldest first, and the ticks since that last changed. */
  held: string[];
  heldFor: number;
  score: number;
  best: number;
  /** How many rows have been cleared, and how many pieces have locked. */
  rows: number;
  locked: number;
  seed: number;
  motion: Motion;
}

export const STILL: Motion = { lag: { row: 0, col: 0 }, spin: 0, thud: null, burst: null };

/** The colour of blocks that were in the well from the start. */
export const PLAIN: Hue = 'red';

export function levelOf(state: BlocksState): number {
  return 1 + Math.floor(state.rows / ROWS_PER_LEVEL);
}
