import type { Direction } from '../engine/types.ts';
import { sameBoard, slideOnce } from './board.ts';
import type { PuzzleRules } from './rulebook.ts';
import { continueSearch, routeOf, startSearch } from './search.ts';
import type { Helper, PuzzleState } from './state.ts';

const BUMP_TICKS = 10;
const CHEER_TICKS = 60;
/** The computer moves slowly enough to be followed. */
const COMPUTER_TICKS = 16;

/** Slides tiles, counts the moves that changed something, and judges the result. */
export function move(state: PuzzleState, directions: Direction[], rules: PuzzleRules): PuzzleState {
  if (directions.length === 0) return state;
  let { board, moves } = state;
  for (const direction of directions) {
    const next = slideOnce(board, direction, rules);
    if (!sameBoard(next, board)) moves++;
    board = next;
  }
  if (moves === state.moves) {
    const direction = directions[0];
    return { ...state, motion: { kind: 'bump', direction, age: 0, ticks: BUMP_TICKS } };
  }
  const motion = { kind: 'slide', from: state.board, age: 0, ticks: state.slideTicks } as const;
  const moved = { ...state, board, moves, motion, helper: null };
  if (!rules.isSolved(board)) return moved;
  const best = state.helped ? state.best : Math.min(moves, state.best ?? moves);
  return { ...moved, phase: 'won', best };
}

export function askForHelp(
  state: PuzzleState,
  job: Helper['job'],
  rules: PuzzleRules,
): PuzzleState {
  const helper = { job, search: startSearch(state.board, rules), plan: [] };
  return { ...state, helped: true, helper };
}

export function tick(state: PuzzleState, rules: PuzzleRules): PuzzleState {
  return help(animate(state), rules);
}

function animate(state: PuzzleState): PuzzleState {
  const { motion } = state;
  if (!motion) return state;
  if (motion.age < motion.ticks) return { ...state, motion: { ...motion, age: motion.age + 1 } };
  const justWon = state.phase === 'won' && motion.kind === 'slide';
  return { ...state, motion: justWon ? { kind: 'cheer', age: 0, ticks: CHEER_TICKS } : null };
}

function help(state: PuzzleState, rules: PuzzleRules): PuzzleState {
  const { helper } = state;
  if (!helper) return state;
  if (helper.search.status === 'searching') {
    const search = continueSearch(helper.search, rules);
    const plan = search.status === 'found' ? routeOf(search) : [];
    return { ...state, helper: { ...helper, search, plan } };
  }
  if (helper.job === 'hint' || helper.plan.length === 0 || state.motion) return state;
  const [next, ...plan] = helper.plan;
  const moved = move({ ...state, slideTicks: COMPUTER_TICKS }, [next], rules);
  return { ...moved, slideTicks: state.slideTicks, helper: { ...helper, plan } };
}
