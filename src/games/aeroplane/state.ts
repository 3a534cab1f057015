import type { Words } from '#common/words.ts';
import { nextSeed, randomIndex, seededRandom } from '../engine/random.ts';
import type { Match } from './match/match.ts';
import type { Plan } from './match/plan.ts';
import type { Settings } from './match/settings.ts';

/** What is happening on screen just now. `age` counts the ticks since it began. */
export type Step =
  | { kind: 'title' | 'waiting' | 'won' | 'stuck' }
  | { kind: 'rolling'; age: number }
  | { kind: 'choosing'; plans: Plan[]; selected: number }
  // The roll is shown for a moment before its move, or before the turn passes without one.
  | { kind: 'showing'; plan: Plan | null; why?: Words; age: number }
  | { kind: 'moving'; plan: Plan; age: number };

export interface State {
  match: Match;
  /** Kept apart from the match, so that no animation can spoil the game. */
  step: Step;
  /** Decides the next roll. It moves on only when that roll has been played. */
  seed: number;
  /** The face that the die was left on. */
  die: number;
  /** Newest first. */
  log: Words[];
  /** For the next match. */
  settings: Settings;
  /** The tidied lines of a RingXY.txt that the player has loaded. */
  ringLines: string[] | null;
  /** The answer to a file or a setting, until the next key or tap. */
  notice: Words | null;
}

export const LOG_LENGTH = 12;

/** The roll that a seed gives, and the seed for the roll after it. */
export function throwDie(seed: number): { roll: number; seed: number } {
  const random = seededRandom(seed);
  return { roll: 1 + randomIndex(random, 6), seed: nextSeed(random) };
}
