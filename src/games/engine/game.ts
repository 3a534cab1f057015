import type { Words } from '#common/words.ts';
import type { Random } from './random.ts';
import type { Scene } from './scene.ts';
import type { Note } from './sound.ts';

export const TICKS_PER_SECOND = 60;

/**
 * Everything that can happen to a game. Time passing is an event too.
 * A key is 'ArrowUp', ' ', 'Enter', a digit, or a small letter named for its place on a QWERTY
 * keyboard. Holding a key sends one 'press'. Taps are in the scene's own units.
 */
export type GameEvent =
  | { type: 'tick' }
  | { type: 'press'; key: string }
  | { type: 'release'; key: string }
  | { type: 'tap'; x: number; y: number }
  // Where the pointer is. Only whole programs are sent it.
  | { type: 'point'; x: number; y: number; down: boolean }
  | { type: 'input'; name: string; value: string }
  // Hands back what `remember` gave on an earlier visit. It may be damaged.
  | { type: 'recall'; memory: string };

/** What the page has in storage for a game. It is no part of the state, so no rewind undoes it. */
export interface Stored {
  /** As `remember` gave it, or '' if there is nothing yet. */
  memory: string;
  /** Whether the game on show is being saved there. */
  isSaving: boolean;
}

/** What the page needs to know to put a game in a player's hands. */
export interface Manual {
  /** One line on how to play. */
  help: Words;
  /** The keys that the game takes from the page. */
  keys: string[];
  /** Buttons for touch screens, left to right. Each holds its key down while touched. */
  pad: { key: string; symbol: string; name: Words }[];
  /** Whether a swipe presses an arrow key. */
  swipe: boolean;
  /** How many ticks the single-step button plays: one beat of this game. */
  ticksPerStep: number;
  /** Played round and round during play. */
  music?: Note[];
}

/**
 * State is plain data that survives JSON, and no function here changes the state it is given.
 * Any of the rules may be a reader's, and wrong.
 */
export interface Game<State, Rules> {
  manual: Manual;
  /** The finished rules, by name. */
  rules: Rules;
  start(random: Random, rules: Rules): State;
  update(state: State, event: GameEvent, rules: Rules): State;
  /** Without `stored`, as in a lesson, it must not speak of a best score or a saved game. */
  view(state: State, rules: Rules, stored?: Stored): Scene;
  /** What is heard when one state becomes the next. */
  sounds?(before: State, after: State): Note[];
  /** What should outlast a reload, such as the best score. */
  remember?(state: State): string;
}

/** A game that plays itself: `bot` is asked before every tick what the player does. */
export interface Demo<State, Rules> {
  game: Game<State, Rules>;
  bot(state: State): GameEvent[];
}

/** Plays a list of events. The same state and events always end the same way. */
export function replay<State, Rules>(
  game: Game<State, Rules>,
  state: State,
  events: GameEvent[],
  rules: Rules = game.rules,
): State {
  return events.reduce((before, event) => game.update(before, event, rules), state);
}

export function ticks(count: number): GameEvent[] {
  return Array.from({ length: count }, () => ({ type: 'tick' }));
}

/** Each key pressed and let go, in turn. */
export function presses(...keys: string[]): GameEvent[] {
  return keys.flatMap((key): GameEvent[] => [
    { type: 'press', key },
    { type: 'release', key },
  ]);
}
