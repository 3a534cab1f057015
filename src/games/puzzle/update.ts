import { scoreIn } from '#common/score-in.ts';
import { contains } from '../engine/draw.ts';
import type { GameEvent, Manual } from '../engine/game.ts';
import { nextSeed, seededRandom, type Random } from '../engine/random.ts';
import { GOAL, slidesFrom, type Board } from './board.ts';
import { BUTTON_KEYS, isSolving, type Button } from './buttons.ts';
import { askForHelp, move, tick } from './moves.ts';
import type { PuzzleRules } from './rulebook.ts';
import type { PuzzleState } from './state.ts';
import { cellUnder, TRAY } from './view.ts';

/** What one edition of the puzzle may do differently from another. */
export interface Edition {
  help: Manual['help'];
  buttons: Button[];
  deal(random: Random, rules: PuzzleRules, round: number): Board;
}

const SLIDE_TICKS = 9;
const DEAL_TICKS = 28;

export function start(
  random: Random,
  edition: Edition,
  rules: PuzzleRules,
  round = 0,
): PuzzleState {
  return {
    board: edition.deal(random, rules, round).slice(0, GOAL.length),
    seed: nextSeed(random),
    round,
    phase: 'playing',
    moves: 0,
    best: null,
    helped: false,
    helper: null,
    motion: null,
    slideTicks: SLIDE_TICKS,
  };
}

function dealAgain(state: PuzzleState, edition: Edition, rules: PuzzleRules): PuzzleState {
  return {
    ...start(seededRandom(state.seed), edition, rules, state.round + 1),
    best: state.best,
    slideTicks: state.slideTicks,
    motion: { kind: 'deal', from: state.board, age: 0, ticks: DEAL_TICKS },
  };
}

function press(state: PuzzleState, key: string, edition: Edition, rules: PuzzleRules): PuzzleState {
  const button = edition.buttons.find((name) => BUTTON_KEYS[name] === key);
  if (button === 'deal') return dealAgain(state, edition, rules);
  if (state.phase !== 'playing') return key === 'Enter' ? dealAgain(state, edition, rules) : state;
  if (button === 'quit') return { ...state, phase: 'quit', helper: null, motion: null };
  if (button === 'solve' && isSolving(state)) return { ...state, helper: null };
  if (button) return askForHelp(state, button, rules);
  const direction = rules.directionForKey(key);
  return direction ? move(state, [direction], rules) : state;
}

function recall(state: PuzzleState, memory: string): PuzzleState {
  const best = scoreIn(memory);
  return best ? { ...state, best: Math.min(best, state.best ?? best) } : state;
}

export function update(
  state: PuzzleState,
  event: GameEvent,
  edition: Edition,
  rules: PuzzleRules,
): PuzzleState {
  if (event.type === 'tick') return tick(state, rules);
  if (event.type === 'press') return press(state, event.key, edition, rules);
  if (event.type === 'recall') return recall(state, event.memory);
  if (event.type !== 'tap' || !contains(TRAY, event)) return state;
  if (state.phase === 'playing') {
    return move(state, slidesFrom(state.board, cellUnder(event)), rules);
  }
  // One tap too many must not sweep the win away before it has been seen.
  return state.motion ? state : dealAgain(state, edition, rules);
}
