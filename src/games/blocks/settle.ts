import { clamp } from '#common/clamp.ts';
import { HUES } from '#common/palette.ts';
import { nextSeed, seededRandom } from '../engine/random.ts';
import { shuffledBag } from './pieces.ts';
import type { BlocksRules } from './rulebook.ts';
import { COLS, ROWS, SPAWN, STILL, type BlocksState, type Setup } from './state.ts';
import { asWell, partInside, traceRows } from './well.ts';

const HIGHEST_SCORE = 9_999_999;

/** Takes the next piece from the queue, and tops the queue up. */
export function deal(state: BlocksState, setup: Setup): BlocksState {
  const random = seededRandom(state.seed);
  const waiting = [...state.queue];
  while (waiting.length <= setup.previews) waiting.push(...shuffledBag(setup.pieces, random));
  const [piece, ...queue] = waiting;
  const motion = { ...state.motion, lag: STILL.lag, spin: 0 };
  return { ...state, piece, queue, at: SPAWN, timer: 0, seed: nextSeed(random), motion };
}

/** Removes full rows and scores them. */
export function clearAndScore(state: BlocksState, rules: BlocksRules): BlocksState {
  const result = rules.clearRows(state.well);
  const well = asWell(result.well);
  const cleared = clamp(Math.round(result.cleared), 0, ROWS);
  const points = clamp(rules.score(cleared), -HIGHEST_SCORE, HIGHEST_SCORE);
  const score = clamp(state.score + points, -HIGHEST_SCORE, HIGHEST_SCORE);
  const { from, gone } = traceRows(state.well, well);
  const paint = from.map((row) => state.paint[row] ?? new Array<number>(COLS).fill(0));
  const isNews = gone.length > 0 || points !== 0;
  const burst = isNews ? { from, gone, points, age: 0 } : state.motion.burst;
  const motion = { ...state.motion, burst };
  return { ...state, well, paint, score, rows: state.rows + cleared, motion };
}

function lockPiece(state: BlocksState, dropped: number, rules: BlocksRules): BlocksState {
  const { piece, at } = state;
  const well = asWell(rules.lock(state.well, partInside(state.well, piece.grid, at), at));
  const colour = HUES.indexOf(piece.hue) + 1;
  const paint = state.paint.map((line, row) =>
    line.map((old, col) => (well[row][col] > state.well[row][col] ? colour : old)),
  );
  const motion = { ...STILL, thud: { piece, at, dropped, age: 0 } };
  return { ...state, well, paint, locked: state.locked + 1, motion };
}

/** The end of a piece's fall: lock it, clear rows, then lose or deal the next. */
export function settle(
  state: BlocksState,
  dropped: number,
  setup: Setup,
  rules: BlocksRules,
): BlocksState {
  const scored = clearAndScore(lockPiece(state, dropped, rules), rules);
  const lost: BlocksState = { ...scored, phase: 'lost', held: [] };
  if (rules.isGameOver(state.piece.grid, state.at)) return lost;
  const next = deal(scored, setup);
  return rules.canMove(next.well, next.piece.grid, next.at) ? next : lost;
}
