import type { Direction } from '../engine/types.ts';
import { DIRECTIONS, sameBoard, slideOnce, type Board } from './board.ts';
import type { PuzzleRules } from './rulebook.ts';

/**
 * Iterative deepening A*. It follows one route at a time, and turns back as soon as the moves made
 * plus the estimate of those to come go over an allowance. When every route has been turned back,
 * it starts again with a larger allowance. If the estimate is never too high, the first solution
 * that it finds is a shortest one.
 */
export interface Search {
  status: 'searching' | 'found' | 'gave-up';
  /** The route being followed: each board on it, and how many directions were tried from there. */
  trail: { board: Board; tried: number }[];
  allowance: number;
  /** The smallest total that went over the allowance. */
  nextAllowance: number | null;
  /** How many boards have been looked at. */
  looked: number;
}

export const MOST_BOARDS = 250_000;
const STEPS_PER_TICK = 4000;
const LONGEST_ROUTE = 60;

export function startSearch(board: Board, rules: PuzzleRules): Search {
  return {
    status: rules.isSolved(board) ? 'found' : 'searching',
    trail: [{ board, tried: 0 }],
    allowance: rules.distanceToGoal(board),
    nextAllowance: null,
    looked: 1,
  };
}

/** One tick's worth of searching. */
export function continueSearch(before: Search, rules: PuzzleRules): Search {
  const search = { ...before, trail: before.trail.map((stop) => ({ ...stop })) };
  for (let step = 0; step < STEPS_PER_TICK && search.status === 'searching'; step++) {
    const here = search.trail[search.trail.length - 1];
    if (search.looked >= MOST_BOARDS) search.status = 'gave-up';
    else if (here.tried === DIRECTIONS.length) turnBack(search);
    else lookAt(search, slideOnce(here.board, DIRECTIONS[here.tried++], rules), rules);
  }
  return search;
}

/** The moves along the trail. Once the search has found the goal, they are the solution. */
export function routeOf(search: Search): Direction[] {
  return search.trail.slice(0, -1).map((stop) => DIRECTIONS[stop.tried - 1]);
}

function lookAt(search: Search, board: Board, rules: PuzzleRules): void {
  // A blocked move goes nowhere, and undoing the last move is never worth it.
  if (search.trail.slice(-2).some((stop) => sameBoard(stop.board, board))) return;
  search.looked++;
  const moves = search.trail.length;
  const total = moves + rules.distanceToGoal(board);
  if (total > search.allowance) {
    search.nextAllowance = Math.min(total, search.nextAllowance ?? total);
  } else if (moves <= LONGEST_ROUTE) {
    search.trail.push({ board, tried: 0 });
    if (rules.isSolved(board)) search.status = 'found';
  }
}

function turnBack(search: Search): void {
  if (search.trail.length > 1) {
    search.trail.pop();
  } else if (search.nextAllowance === null) {
    search.status = 'gave-up';
  } else {
    search.allowance = search.nextAllowance;
    search.nextAllowance = null;
    search.trail[0].tried = 0;
  }
}
