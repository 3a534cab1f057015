import type { GameEvent } from '#games/engine/game.ts';
import type { Note } from '#games/engine/sound.ts';
import type { Drawing } from '#kit/drawing.ts';
import type { KitLimit } from '#kit/limits.ts';
import type { Fault } from './fault.ts';
import type { Printed } from './printed.ts';
import type { Program } from './program.ts';
import type { Trace } from './trace.ts';

/** What `save` has kept: JSON, by name. */
export type Saved = Record<string, string>;

/** With the log of inputs, this is all that a program's frames depend on. */
export interface Round {
  seed: number;
  /** What `Date.now()` gives in the first frame. */
  startedAt: number;
  saved: Saved;
}

export type RoundInput = Extract<GameEvent, { type: 'press' | 'release' | 'point' }>;

/** An input, and the frame that it came just before. Frame 0 has none: it runs the top level. */
export interface LoggedInput {
  at: number;
  input: RoundInput;
}

export interface RoundRequest {
  /** Starts a fresh copy of the program. Without it, the worker's copy goes on. */
  start?: { program: Program; round: Round };
  /** The last frame to play. */
  to: number;
  /** Those that the copy has not had. */
  inputs: LoggedInput[];
  /** Frames before this one are only caught up with: they make no sound and print nothing. */
  heardFrom: number;
  /** A look at frame `to`, in a copy that is then thrown away. */
  aside?: 'trail' | 'trace';
}

/** Catching up is given up after this long. */
export const REPLAY_LIMIT_MS = 1000;
/** How far past its frame a trail reaches. */
export const TRAIL_FRAMES = 60;

export type ProgramFault = Fault | { kind: 'limit'; limit: KitLimit; line?: number };

export interface PlayedFrame {
  kind: 'played';
  /** The last frame begun. A slow program stops short of the one asked for. */
  at: number;
  drawing: Drawing;
  /** The top-level variables, as JSON. Most frames' are never looked at, so never read. */
  variables: string;
  sounds: Note[];
  printed: Printed;
  /** Those that `keyDown` has been asked about. */
  keys: string[];
  /** Present if a frame that was heard changed it. */
  saved?: Saved;
  /** Whether no later frame can differ from this one. */
  isStill: boolean;
  /** What stopped frame `at`. */
  fault?: ProgramFault;
}

export type RoundReply =
  | PlayedFrame
  | { kind: 'trail'; drawing: Drawing }
  | { kind: 'trace'; trace: Trace }
  | { kind: 'too-slow'; reached: number }
  // A worker that took a dead one's place has no copy to go on with.
  | { kind: 'no-copy' };
