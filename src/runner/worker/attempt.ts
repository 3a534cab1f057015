import type { Exercise, ResultShape } from '#authoring/exercise.ts';
import { copyValue, sameValue, shorten } from '#common/values.ts';
import { seededRandom } from '#games/engine/random.ts';
import type { Fault } from '../protocol/fault.ts';
import type { Loaded, Outcome } from '../protocol/program.ts';
import { conform, Mismatch } from './conform.ts';
import { heartbeat } from './heartbeat.ts';

/** Carries a fault out through the game or the property that made the call. */
export class Faulted {
  readonly fault: Fault;

  constructor(fault: Fault) {
    this.fault = fault;
  }
}

export function messageOf(error: unknown): string {
  return shorten(error instanceof Error ? error.message : 'unknown error');
}

/** Calls the reader's function on copies. A result that comes back has the right shape. */
export function attempt(loaded: Loaded, returns: ResultShape, args: unknown[]): Outcome {
  heartbeat();
  const outcome = loaded.call(copyValue(args));
  if (!outcome.ok) return outcome;
  const { steps, line, clues } = outcome;
  try {
    return { ok: true, steps, line, clues, value: conform(outcome.value, returns) };
  } catch (error) {
    // Anything but a mismatch was thrown by a getter in the reader's result.
    const fault: Fault =
      error instanceof Mismatch
        ? { kind: 'malformed', path: error.path, wanted: error.wanted, got: error.got }
        : { kind: 'throw', name: 'Error', message: messageOf(error) };
    return { ok: false, steps, fault: { ...fault, line, clues } };
  }
}

/** Copies of the arguments in which `random` always starts from the same seed. */
export function seededArgs(args: unknown[], seed: number): unknown[] {
  return copyValue(args, () => seededRandom(seed));
}

export function isRight(
  exercise: Exercise,
  yours: unknown,
  expected: unknown,
  args: unknown[],
): boolean {
  return exercise.accepts ? exercise.accepts(yours, expected, ...args) : sameValue(yours, expected);
}
