import { contains, inset } from '../engine/draw.ts';
import type { Game, GameEvent, Manual } from '../engine/game.ts';
import { nextSeed, seededRandom, type Random } from '../engine/random.ts';
import { ARROW_KEYS, GOAL, slidesFrom, solvableDeal, type Board } from './board.ts';
import { BUTTON_KEYS, isSolving, type Button } from './buttons.ts';
import { askForHelp, move, tick } from './play.ts';
import { RULES, type PuzzleRules } from './rulebook.ts';
import { MUSIC, sounds } from './sounds.ts';
import type { PuzzleState } from './state.ts';
import { statusOf } from './status.ts';
import { cellUnder, drawEnd, drawPuzzle, TRAY } from './view.ts';

export type { PuzzleRules, PuzzleState };

/** What one edition of the puzzle may do differently from another. */
export interface Edition {
  help: Manual['help'];
  buttons: Button[];
  deal(random: Random, rules: PuzzleRules, round: number): Board;
}

const SLIDE_TICKS = 9;
const DEAL_TICKS = 28;

export function makePuzzle(edition: Edition): Game<PuzzleState, PuzzleRules> {
  function open(random: Random, rules: PuzzleRules, round: number): PuzzleState {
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

  function dealAgain(state: PuzzleState, rules: PuzzleRules): PuzzleState {
    return {
      ...open(seededRandom(state.seed), rules, state.round + 1),
      best: state.best,
      slideTicks: state.slideTicks,
      motion: { kind: 'deal', from: state.board, age: 0, ticks: DEAL_TICKS },
    };
  }

  function press(state: PuzzleState, key: string, rules: PuzzleRules): PuzzleState {
    const button = edition.buttons.find((name) => BUTTON_KEYS[name] === key);
    if (button === 'deal') return dealAgain(state, rules);
    if (state.phase !== 'playing') return key === 'Enter' ? dealAgain(state, rules) : state;
    if (button === 'quit') return { ...state, phase: 'quit', helper: null, motion: null };
    if (button === 'solve' && isSolving(state)) return { ...state, helper: null };
    if (button) return askForHelp(state, button, rules);
    const direction = rules.directionForKey(key);
    return direction ? move(state, [direction], rules) : state;
  }

  function update(state: PuzzleState, event: GameEvent, rules: PuzzleRules): PuzzleState {
    if (event.type === 'tick') return tick(state, rules);
    if (event.type === 'press') return press(state, event.key, rules);
    if (event.type === 'recall') return recall(state, event.memory);
    if (event.type !== 'tap' || !contains(TRAY, event)) return state;
    if (state.phase === 'playing') {
      return move(state, slidesFrom(state.board, cellUnder(event)), rules);
    }
    // One tap too many must not sweep the win away before it has been seen.
    return state.motion ? state : dealAgain(state, rules);
  }

  const buttonKeys = edition.buttons.map((name) => BUTTON_KEYS[name]);
  return {
    manual: {
      help: edition.help,
      keys: [...Object.values(ARROW_KEYS), 'Enter', ...buttonKeys],
      pad: [],
      swipe: true,
      ticksPerStep: 1,
      music: MUSIC,
    },
    rules: RULES,
    start: (random, rules) => open(random, rules, 0),
    update,
    view(state, rules) {
      const picture = drawPuzzle(state, rules);
      const shapes = [...picture.shapes, ...drawEnd(state, inset(TRAY, -10))];
      return { ...picture, shapes, status: statusOf(state, edition.buttons) };
    },
    sounds,
  };
}

function recall(state: PuzzleState, memory: string): PuzzleState {
  if (!/^[1-9]\d{0,5}$/.test(memory.trim())) return state;
  return { ...state, best: Math.min(Number(memory), state.best ?? Infinity) };
}

export const game: Game<PuzzleState, PuzzleRules> = {
  ...makePuzzle({
    help: {
      en: 'Put the tiles in order from 1 to 8. Use the arrow keys, tap a tile or swipe. H gives a hint.',
      zh: '把方块按 1 到 8 排好。可以按方向键、点方块或滑动屏幕，按 H 看提示。',
    },
    buttons: ['deal', 'hint', 'solve', 'quit'],
    deal: solvableDeal,
  }),
  remember: (state) => String(state.best ?? ''),
};
