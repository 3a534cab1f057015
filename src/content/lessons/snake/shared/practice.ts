import type { Words } from '#common/words.ts';
import type { Game, GameEvent } from '#games/engine/game.ts';
import type { Shape } from '#games/engine/scene.ts';
import type { Cell } from '#games/engine/types.ts';
import { letterFor, STEERING_KEYS, STEERING_PAD } from '#games/snake/keys.ts';
import { findHead } from '#games/snake/rules/find-head.ts';
import { findTail } from '#games/snake/rules/find-tail.ts';
import { frame } from '#games/snake/rules/frame.ts';
import { startup } from '#games/snake/rules/startup.ts';
import { COLS, ROWS } from '#games/snake/state.ts';
import type { SnakeGame } from '#games/snake/types.ts';
import { aimLens } from './lens.ts';
import { isBlocked } from './moves.ts';
import { BEAT_TICKS, isPace, SLIDE_TICKS, type Pace } from './pace.ts';
import { viewPractice } from './practice-view.ts';

/** What one beat did. `note` is said under the game; with `isLost` it ends the game. */
export interface Move {
  snake: SnakeGame;
  note?: Words;
  isLost?: boolean;
}

export interface PracticeState extends Move {
  pace: Pace;
  /** Keys waiting for their beat. */
  turns: string[];
  /** Ticks since the last beat. */
  clock: number;
  beats: number;
  trail: Cell | null;
  lens: Cell;
}

/** How one lesson differs from the plain practice snake. */
export interface Practice<Rules> {
  rules: Rules;
  pace: Pace;
  help?: Words;
  opening?(rules: Rules): SnakeGame;
  /** `key` is '' on a beat with no key. */
  move?(snake: SnakeGame, key: string, rules: Rules): Move;
  hueOf?(value: number, rules: Rules): number;
  /** Drawn between the field and the snake. */
  drawUnder?(state: PracticeState, rules: Rules): Shape[];
  /** Drawn under the board, in place of the lens. */
  panel?: { height: number; draw(state: PracticeState, rules: Rules): Shape[] };
}

const HELP: Words = {
  en: 'Steer with W A S D or the arrow keys. Space takes one step straight on.',
  zh: '用 W A S D 或方向键转向，按空格键向前走一步。',
};

const IN_THE_WAY: Words = {
  en: 'Its own body is in the way. Turn, or start again.',
  zh: '被自己的身体挡住了。换个方向，或者重新开始。',
};

/** A snake with no apples and no crashes, which can be walked one beat at a time. */
export function practiceGame<Rules>(practice: Practice<Rules>): Game<PracticeState, Rules> {
  function open(pace: Pace, rules: Rules): PracticeState {
    const snake = practice.opening?.(rules) ?? { grid: startup(ROWS, COLS), direction: 'right' };
    const lens = aimLens(snake.grid, findHead(snake.grid));
    // As if a slide had just ended, so that the single-step button always stops on whole cells.
    return { snake, pace, turns: [], clock: SLIDE_TICKS - 1, beats: 0, trail: null, lens };
  }

  function beat(state: PracticeState, rules: Rules): PracticeState {
    const [key = '', ...turns] = state.turns;
    const still = { ...state, turns, clock: 0, trail: null, note: undefined };
    if (isBlocked(state.snake, key)) return { ...still, note: IN_THE_WAY };
    const move = practice.move?.(state.snake, key, rules) ?? { snake: frame(state.snake, key) };
    if (move.isLost) return { ...still, ...move };
    const { grid } = move.snake;
    const head = findHead(grid);
    // With no head to follow, the lens stays where the damage is.
    const hasHead = grid[head.row][head.col] === 1;
    const lens = hasHead ? aimLens(grid, head, state.lens) : state.lens;
    return { ...still, ...move, lens, beats: state.beats + 1, trail: findTail(state.snake.grid) };
  }

  function press(state: PracticeState, key: string, rules: Rules): PracticeState {
    if (key === 'Enter') return state.isLost ? open(state.pace, rules) : state;
    if (state.isLost) return state;
    // Space only brings the next beat forward, so a turn that is waiting for it still counts.
    if (key === ' ') return beat(state, rules);
    const letter = letterFor(key);
    if (state.pace === 'step') return beat({ ...state, turns: [letter] }, rules);
    if (state.turns.length >= 2 || state.turns.includes(letter)) return state;
    return { ...state, turns: [...state.turns, letter] };
  }

  function tick(state: PracticeState, rules: Rules): PracticeState {
    const later = { ...state, clock: state.clock + 1 };
    if (state.isLost) return state;
    return later.clock >= BEAT_TICKS[state.pace] ? beat(later, rules) : later;
  }

  function update(state: PracticeState, event: GameEvent, rules: Rules): PracticeState {
    if (event.type === 'tick') return tick(state, rules);
    if (event.type === 'press') return press(state, event.key, rules);
    if (event.type === 'tap') return press(state, state.isLost ? 'Enter' : ' ', rules);
    if (event.type === 'input' && isPace(event.value)) return { ...state, pace: event.value };
    return state;
  }

  return {
    manual: {
      help: practice.help ?? HELP,
      keys: [...STEERING_KEYS, ' ', 'Enter'],
      pad: STEERING_PAD,
      swipe: true,
      ticksPerStep: BEAT_TICKS[practice.pace],
    },
    rules: practice.rules,
    start: (_random, rules) => open(practice.pace, rules),
    update,
    view: (state, rules) => viewPractice(practice, state, rules),
  };
}
