import { STEP_LIMIT } from '#common/limits.ts';
import { TIME_LIMIT_MS } from '../protocol/fault.ts';
import type { BadCallDetails, Clue, Fault, Limit } from '../protocol/fault.ts';

const STEPS_BETWEEN_GLANCES = 1000;
const MAX_CLUES = 4;
const MAX_MESSAGE_LENGTH = 500;
const STOP = Symbol('stop');

/** Thrown in place of calling a given function with arguments that it cannot use. */
export class BadCall {
  readonly details: BadCallDetails;

  constructor(details: BadCallDetails) {
    this.details = details;
  }
}

function isStackOverflow(error: unknown): boolean {
  if (!(error instanceof Error) || typeof error.message !== 'string') return false;
  // Not a regular expression, which may fail to compile when the stack is nearly full.
  return error.message.startsWith('Maximum call stack') || error.message === 'too much recursion';
}

function describeThrown(error: unknown): { name: string; message: string } {
  try {
    const { name, message } = error instanceof Error ? error : { name: '', message: error };
    return {
      name: String(name).slice(0, MAX_MESSAGE_LENGTH),
      message: String(message).slice(0, MAX_MESSAGE_LENGTH),
    };
  } catch {
    // The reader can throw anything, even a value that has no text.
    return { name: '', message: '' };
  }
}

/** What guarded code reports to as it runs. guard.ts writes the calls. */
export class Meter {
  /** Steps before the limits are next looked at. */
  left = 0;
  line = 0;
  clues: Clue[] = [];
  stopped: Limit | undefined = undefined;
  /** The last error to leave a `try`. It is stored, not passed, as a call needs room on the stack. */
  caught: unknown = undefined;
  private granted = 0;
  private deadline = 0;
  private loopLine = 0;
  private loopSteps = 0;

  reset(): void {
    this.left = this.granted = STEPS_BETWEEN_GLANCES;
    this.deadline = this.line = this.loopLine = this.loopSteps = 0;
    this.clues = [];
    this.stopped = this.caught = undefined;
  }

  get steps(): number {
    return this.granted - Math.max(this.left, 0);
  }

  /** Called when `left` runs out. It grants more steps, or stops the call. */
  glance(): void {
    const now = Date.now();
    this.deadline ||= now + TIME_LIMIT_MS;
    if (this.granted >= STEP_LIMIT) this.stopped ??= 'steps';
    if (now > this.deadline) this.stopped ??= 'time';
    this.rethrowStop();
    this.granted += STEPS_BETWEEN_GLANCES;
    this.left = STEPS_BETWEEN_GLANCES - 1;
  }

  /** Opens every `catch` and `finally`. A full stack is a stop too. */
  rethrowStop(): void {
    if (isStackOverflow(this.caught)) this.stopped ??= 'stack';
    if (this.stopped) throw STOP;
  }

  /**
   * Hears from each loop that the stop passes through, innermost first. The endless one is the
   * first to have used over half of the steps since it last began: loops inside it kept ending.
   */
  leaveLoop(stepsAtStart: number, line: number): void {
    if (!this.stopped || this.stopped === 'stack' || this.loopSteps > this.steps / 2) return;
    this.loopSteps = this.steps - stepsAtStart;
    this.loopLine = line;
  }

  oddIndex(items: unknown, index: number, line: number, array: string): number {
    if (!Array.isArray(items) && typeof items !== 'string') return index;
    if (Number.isNaN(index)) {
      this.notANumber(line);
    } else {
      const kind = Math.floor(index) === index ? 'past-end' : 'fraction-index';
      this.note({ kind, line, array, index, length: items.length });
    }
    return index;
  }

  /** NaN spreads, so only the place where it first appears is of interest. */
  notANumber(line: number): void {
    if (this.clues.some(({ kind }) => kind === 'not-a-number')) return;
    this.note({ kind: 'not-a-number', line });
  }

  /** Keeps the first few clues, and the latest, which may be what led to an error. */
  private note(clue: Clue): void {
    this.clues[Math.min(this.clues.length, MAX_CLUES - 1)] = clue;
  }

  faultFrom(error: unknown): Fault {
    const { clues } = this;
    const line = this.line || undefined;
    const limit = this.stopped ?? (isStackOverflow(error) ? 'stack' : undefined);
    if (limit && this.loopLine) return { kind: 'endless-loop', limit, line: this.loopLine, clues };
    if (limit) return { kind: 'endless-recursion', limit, line, clues };
    if (error instanceof BadCall) return { ...error.details, kind: 'bad-call', line, clues };
    return { kind: 'throw', ...describeThrown(error), line, clues };
  }
}
