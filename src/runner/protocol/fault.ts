import type { Words } from '#common/words.ts';

/** Something legal but suspicious that a call did. It is mentioned only if the call goes wrong. */
export type Clue =
  | {
      kind: 'past-end' | 'fraction-index';
      line: number;
      array: string;
      index: number;
      length: number;
    }
  | { kind: 'not-a-number'; line: number };

/** The given function `name` was called with `count` arguments, and the one at `index` is unfit. */
export interface BadCallDetails {
  name: string;
  parameters: string[];
  count: number;
  index: number;
  /** Leads from that argument to its bad part: '', '.row' or '[0]'. */
  path: string;
  wanted: Words;
  /** That part as code. */
  got: string;
}

/** A few steps can be very slow, as in `while (true) list.unshift(0)`, so time has a limit too. */
export const TIME_LIMIT_MS = 4000;

/** What ran out: the steps, the time, or the room for calls inside calls. */
export type Limit = 'steps' | 'time' | 'stack';

/** Why a call of the reader's function gave no usable result. Plain data, sent by the worker. */
export type Fault = { line?: number; clues?: Clue[] } & (
  | { kind: 'throw'; name: string; message: string }
  // The call was stopped, inside a loop or outside any. Left alone, it might have ended.
  | { kind: 'endless-loop' | 'endless-recursion'; limit: Limit }
  | ({ kind: 'bad-call' } & BadCallDetails)
  | { kind: 'missing-function' }
  // `path` leads from the result to the bad part ('' or '[1].row'), and `got` is that part as code.
  | { kind: 'malformed'; path: string; wanted: Words; got: string }
  // The result had the right shape, and the game still could not go on with it.
  | { kind: 'unplayable'; message: string }
  // The watchdog ended the worker.
  | { kind: 'stuck' }
  // The worker died or spoke nonsense, and nothing shows why.
  | { kind: 'no-answer' }
);

/** A mistake put into plain words. `Backticks` mark code. */
export interface Problem {
  /** A stable name for this kind of mistake, such as 'missing-return'. */
  kind: string;
  /** Counted from 1. */
  line?: number;
  what: Words;
  advice: Words;
  /** The message that the parser or the browser gave. */
  original?: string;
}
