import { scoreIn } from '#common/score-in.ts';
import type { GameEvent } from '../engine/game.ts';
import { emptyGrid } from '../engine/grid.ts';
import { nextSeed, seededRandom, type Random } from '../engine/random.ts';
import { animate } from './motion.ts';
import { hasLanded, hardDrop, shift, softDrop, turn } from './moves.ts';
import type { BlocksRules } from './rulebook.ts';
import { deal, settle } from './settle.ts';
import { COLS, levelOf, ROWS, STILL, type BlocksState, type Setup } from './state.ts';
import { wellFrom } from './well.ts';

// All in ticks.
const REPEAT_AFTER = 11;
const REPEAT_EVERY = 3;
const SOFT_DROP = 3;
const LAST_CHANCE = 30;

const SIDEWAYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function start(random: Random, setup: Setup): BlocksState {
  const empty: BlocksState = {
    phase: setup.titleScreen ? 'title' : 'playing',
    well: wellFrom(setup.well),
    paint: emptyGrid(ROWS, COLS),
    piece: setup.pieces[0],
    at: setup.at,
    queue: setup.opening,
    timer: 0,
    held: [],
    heldFor: 0,
    score: 0,
    best: 0,
    rows: 0,
    locked: 0,
    seed: nextSeed(random),
    motion: STILL,
  };
  return { ...deal(empty, setup), at: setup.at };
}

/** Each level waits four fifths as long as the one before. */
function ticksPerRow(state: BlocksState, setup: Setup): number {
  return Math.max(SOFT_DROP, Math.round(setup.ticksPerRow * 0.8 ** (levelOf(state) - 1)));
}

function repeatHeldKey(state: BlocksState, rules: BlocksRules): BlocksState {
  const key = state.held.filter((held) => held in SIDEWAYS).pop();
  if (key === undefined) return state;
  const waited = { ...state, heldFor: state.heldFor + 1 };
  const isDue = waited.heldFor >= REPEAT_AFTER && waited.heldFor % REPEAT_EVERY === 0;
  return isDue ? shift(waited, SIDEWAYS[key], rules) : waited;
}

function tick(before: BlocksState, setup: Setup, rules: BlocksRules): BlocksState {
  const state = repeatHeldKey({ ...before, timer: before.timer + 1 }, rules);
  const landed = hasLanded(state, rules);
  const falling = state.held.includes('ArrowDown') ? SOFT_DROP : ticksPerRow(state, setup);
  // A piece that has landed gets a moment to slide under a ledge, however fast the level.
  if (state.timer < (landed ? LAST_CHANCE : falling)) return state;
  const dropped = softDrop(state, rules);
  if (dropped !== state) return dropped;
  return landed ? settle(state, 0, setup, rules) : { ...state, timer: 0 };
}

function press(state: BlocksState, key: string, setup: Setup, rules: BlocksRules): BlocksState {
  if (key === 'ArrowUp') return turn(state, rules);
  if (key === ' ') {
    const down = hardDrop(state, rules);
    return hasLanded(down, rules) ? settle(down, down.at.row - state.at.row, setup, rules) : down;
  }
  const held = [...state.held.filter((other) => other !== key), key];
  if (key === 'ArrowDown') return softDrop({ ...state, held }, rules);
  if (key in SIDEWAYS) return shift({ ...state, held, heldFor: 0 }, SIDEWAYS[key], rules);
  return state;
}

function play(state: BlocksState, event: GameEvent, setup: Setup, rules: BlocksRules): BlocksState {
  if (event.type === 'tick') return tick(state, setup, rules);
  if (event.type === 'press') return press(state, event.key, setup, rules);
  if (event.type !== 'release') return state;
  return { ...state, held: state.held.filter((key) => key !== event.key) };
}

export function bestOf(state: BlocksState): number {
  return Math.max(state.best, state.score);
}

export function update(
  before: BlocksState,
  event: GameEvent,
  setup: Setup,
  rules: BlocksRules,
): BlocksState {
  if (event.type === 'recall') {
    return { ...before, best: Math.max(before.best, scoreIn(event.memory) ?? 0) };
  }
  const state = event.type === 'tick' ? { ...before, motion: animate(before.motion) } : before;
  if (state.phase === 'playing') return play(state, event, setup, rules);
  if (state.phase === 'title') {
    return event.type === 'tap' || event.type === 'press' ? { ...state, phase: 'playing' } : state;
  }
  const again = event.type === 'tap' || (event.type === 'press' && event.key === 'Enter');
  if (!again) return state;
  return { ...start(seededRandom(state.seed), setup), phase: 'playing', best: bestOf(state) };
}
