import { sameCell } from '../engine/grid.ts';
import type { Cell } from '../engine/types.ts';
import type { BlocksRules } from './rulebook.ts';
import { ROWS, type BlocksState } from './state.ts';
import { asPiece, nearWell } from './well.ts';

/** Columns to try for a turn: where the piece is, then a nudge to either side. */
const NUDGES = [0, -1, 1];
const LONG_NUDGES = [...NUDGES, -2, 2];

function moveTo(state: BlocksState, cell: Cell): BlocksState {
  const at = nearWell(cell);
  const lag = {
    row: state.motion.lag.row + state.at.row - at.row,
    col: state.motion.lag.col + state.at.col - at.col,
  };
  return { ...state, at, motion: { ...state.motion, lag } };
}

/** One column left (-1) or right (1), if there is room. */
export function shift(state: BlocksState, step: number, rules: BlocksRules): BlocksState {
  const to = { row: state.at.row, col: state.at.col + step };
  return rules.canMove(state.well, state.piece.grid, to) ? moveTo(state, to) : state;
}

/** A quarter turn, nudged sideways if it must be, and refused if nothing fits. */
export function turn(state: BlocksState, rules: BlocksRules): BlocksState {
  const grid = asPiece(rules.rotate(state.piece.grid));
  const changed = String(grid) !== String(state.piece.grid);
  for (const nudge of grid.length > 3 ? LONG_NUDGES : NUDGES) {
    const to = { row: state.at.row, col: state.at.col + nudge };
    if (rules.canMove(state.well, grid, to)) {
      const motion = { ...state.motion, spin: changed ? 1 : 0 };
      return moveTo({ ...state, piece: { ...state.piece, grid }, motion }, to);
    }
  }
  return state;
}

/** One beat of gravity. The state comes back untouched if the piece stays where it is. */
export function softDrop(state: BlocksState, rules: BlocksRules): BlocksState {
  const to = nearWell(rules.fall(state.well, state.piece.grid, state.at));
  return sameCell(to, state.at) ? state : { ...moveTo(state, to), timer: 0 };
}

/** All the way down. The count stops a wrong rule from falling for ever. */
export function hardDrop(state: BlocksState, rules: BlocksRules): BlocksState {
  let current = state;
  for (let count = 0; count < ROWS; count++) {
    const next = softDrop(current, rules);
    if (next === current) break;
    current = next;
  }
  return current;
}

/** Whether the piece is resting on something, or a wrong rule has let it out of the well. */
export function hasLanded(state: BlocksState, rules: BlocksRules): boolean {
  const below = { row: state.at.row + 1, col: state.at.col };
  return state.at.row >= ROWS || !rules.canMove(state.well, state.piece.grid, below);
}
