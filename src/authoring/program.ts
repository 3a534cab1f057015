import type { Words } from '#common/words.ts';
import type { Box } from '#games/engine/scene.ts';
import type { Point } from '#games/engine/types.ts';

/** A shape on the stage, by the box round it. A text's box has no width. */
export interface Drawn extends Box {
  kind: 'rect' | 'circle' | 'line' | 'text' | 'sprite';
  centre: Point;
  colour: string;
  text: string;
}

export interface Start {
  /** Top-level variables that begin with these values, in place of the program's own. */
  set?: Record<string, unknown>;
  /** What `load` finds. */
  saved?: Record<string, unknown>;
  seed?: number;
}

/** One copy of the reader's program. A fault or a missing name ends the check, and is explained. */
export interface Play {
  /** What is on the stage, in the order drawn, without the background. */
  shapes(kind?: Drawn['kind']): Drawn[];
  texts(): string[];
  /** The colour of the topmost rectangle, circle or background there. */
  colourAt(x: number, y: number): string;
  /** A copy of a top-level variable's value. It may be anything. */
  read(name: string): unknown;
  /** The same, as `NaN` if it is no number. */
  number(name: string): number;
  assign(name: string, value: unknown): void;
  call(name: string, ...args: unknown[]): unknown;
  wait(frames: number): void;
  /** Like `wait`, with a `look` after each frame. What moves leaves a trail in the picture. */
  watch<Look>(frames: number, look: () => Look): Look[];
  /** Each press takes one frame. */
  press(...keys: string[]): void;
  hold(key: string): void;
  letGo(key: string): void;
  /** How many notes have sounded so far. */
  notes(): number;
  saved(name: string): unknown;
}

/** What a check saw, and what the task wants there. It claims nothing about the reader's code. */
export interface Seen extends Words {
  id: string;
}

export interface Check {
  about: Words;
  /**
   * Gives what is wrong, if anything. The copy started last is pictured as the check leaves it,
   * beside the model answer's, so do all the playing before any judging.
   */
  play(start: (how?: Start) => Play): Seen | undefined;
}

export function seen(id: string, en: string, zh: string): Seen {
  return { id, en, zh };
}

export function near(a: number, b: number, within = 0.5): boolean {
  return Math.abs(a - b) <= within;
}

/** Text in the starter, which must be there once, and what the model answer has in its place. */
export type Change = [before: string, after: string];

/** What the content tests try on a program's checks. Readers never load it. */
export interface ProgramAnswers {
  /** Each is the model answer with these changes. */
  right: Change[][];
  /** The same, with the id of what the reader must be told, or the kind of a problem on a line. */
  wrong: [told: string, ...changes: Change[]][];
}
