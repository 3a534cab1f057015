import { scoreIn } from '#common/score-in.ts';
import type { GameEvent } from '../engine/game.ts';
import { nextSeed, seededRandom, type Random } from '../engine/random.ts';
import { beat, serveFood } from './beat.ts';
import { letterFor } from './keys.ts';
import type { SnakeRules } from './rulebook.ts';
import { beatTicks, COLS, ENDING_TICKS, ROWS, type SnakeState } from './state.ts';

const MOST_TURNS_WAITING = 2;

export function start(random: Random, rules: SnakeRules): SnakeState {
  return serveFood({
    phase: 'ready',
    snake: { grid: rules.startup(ROWS, COLS), direction: 'right' },
    food: null,
    turns: [],
    clock: 0,
    trail: null,
    meal: null,
    score: 0,
    best: 0,
    showNumbers: false,
    seed: nextSeed(random),
  });
}

/** Turns wait in line, one for each beat, so that two quick ones both count. */
function queueTurn(state: SnakeState, key: string, rules: SnakeRules): SnakeState {
  if (state.turns.length >= MOST_TURNS_WAITING) return state;
  let heading = state.snake.direction;
  for (const turn of state.turns) heading = rules.steer(turn, heading);
  if (rules.steer(key, heading) === heading) return state;
  return { ...state, turns: [...state.turns, key] };
}

function press(state: SnakeState, key: string, rules: SnakeRules): SnakeState {
  if (key === 'n') return { ...state, showNumbers: !state.showNumbers };
  if (state.phase === 'ready' || state.phase === 'playing') {
    return queueTurn({ ...state, phase: 'playing' }, letterFor(key), rules);
  }
  if (key !== 'Enter') return state;
  const { best, showNumbers } = state;
  return { ...start(seededRandom(state.seed), rules), best, showNumbers };
}

function tick(state: SnakeState, rules: SnakeRules): SnakeState {
  if (state.phase === 'ready') return state;
  const clock = state.clock + 1;
  if (state.phase !== 'playing') return { ...state, clock: Math.min(clock, ENDING_TICKS) };
  const meal = state.meal && { ...state.meal, age: state.meal.age + 1 };
  const later = { ...state, clock, meal };
  return clock >= beatTicks(state.score) ? beat(later, rules) : later;
}

function recall(state: SnakeState, memory: string): SnakeState {
  return { ...state, best: Math.max(state.best, scoreIn(memory) ?? 0) };
}

export function update(state: SnakeState, event: GameEvent, rules: SnakeRules): SnakeState {
  if (event.type === 'tick') return tick(state, rules);
  if (event.type === 'press') return press(state, event.key, rules);
  if (event.type === 'tap') return press(state, 'Enter', rules);
  if (event.type === 'recall') return recall(state, event.memory);
  return state;
}
