import { MAX_CODE_BYTES, MAX_PROGRAM_BYTES } from '#common/limits.ts';
import type { Random } from '#games/engine/random.ts';
import type { Clue, Fault, Problem } from './fault.ts';

/** What the reader is asked to write. */
export interface Task {
  /** The function's name, or the slug of a program's exercise. The studio's task has none. */
  name: string;
  /** Names that the lesson supplies without an import. */
  given: string[];
  /** Whether it is a whole program, and not one function. */
  isProgram?: boolean;
}

export function codeLimitOf({ name, isProgram }: Task): number {
  return isProgram && !name ? MAX_PROGRAM_BYTES : MAX_CODE_BYTES;
}

/** The reader's code as guarded JavaScript, ready to send to a worker. */
export interface Program {
  name: string;
  code: string;
  /** For a program's checks: the model answer's `code`, to be pictured beside it. */
  goal?: string;
}

export type Compiled = { ok: true; program: Program } | { ok: false; problem: Problem };

/** All that a program can see besides the language itself. */
export interface Surroundings {
  given: Record<string, unknown>;
  /** Stands in for Math.random. */
  random: Random;
  /** Receives the values of each console.log. */
  log(values: unknown[], line: number): void;
}

export type Outcome = { steps: number } &
  // `line` is where the function returned.
  ({ ok: true; value: unknown; line?: number; clues: Clue[] } | { ok: false; fault: Fault });

/** A loaded program. If loading failed, every call gives that fault. */
export interface Loaded {
  fault?: Fault;
  call(args: unknown[]): Outcome;
}
