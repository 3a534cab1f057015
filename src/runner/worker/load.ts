import type { Fault } from '../protocol/fault.ts';
import type { Loaded, Outcome, Program, Surroundings } from '../protocol/program.ts';
import { Meter } from './meter.ts';

const LOG_METHODS = ['log', 'info', 'warn', 'error', 'debug', 'table', 'dir'];
/** These would run the reader's code after its call has ended, where no fault can be reported. */
export const TIMERS = ['setTimeout', 'setInterval', 'requestAnimationFrame', 'queueMicrotask'];

/** The names that reader code finds ready, in place of the worker's own. */
function namesFor(surroundings: Surroundings, meter: Meter): Record<string, unknown> {
  const log = (...values: unknown[]): void => surroundings.log(values, meter.line);
  const maths = Object.getOwnPropertyNames(Math).map((key) => [key, Math[key as keyof Math]]);
  const timers = TIMERS.map((name) => [
    name,
    (): never => {
      throw new ReferenceError(`${name} is not defined`);
    },
  ]);
  return {
    ...Object.fromEntries(timers),
    console: Object.fromEntries(LOG_METHODS.map((method) => [method, log])),
    Math: Object.fromEntries([...maths, ['random', (): number => surroundings.random()]]),
    ...surroundings.given,
  };
}

/** Gives the program's top level, ready to run. */
export function link(program: Program, surroundings: Surroundings, meter: Meter): () => unknown {
  const names = namesFor(surroundings, meter);
  const withNames = new Function(...Object.keys(names), `'use strict';return ${program.code}`);
  return withNames(...Object.values(names))(meter);
}

/** Like `load`, with a meter of the caller's choosing. */
export function loadWith(program: Program, surroundings: Surroundings, meter: Meter): Loaded {
  function run(action: (...args: unknown[]) => unknown, args: unknown[]): Outcome {
    meter.reset();
    try {
      const value = action(...args);
      // A built-in such as Promise may have swallowed the stop.
      meter.rethrowStop();
      return { ok: true, value, line: meter.line, clues: meter.clues, steps: meter.steps };
    } catch (error) {
      return { ok: false, fault: meter.faultFrom(error), steps: meter.steps };
    }
  }

  const start = run(() => link(program, surroundings, meter)(), []);

  if (start.ok && typeof start.value === 'function') {
    const entry = start.value as (...args: unknown[]) => unknown;
    return { call: (args) => run(entry, args) };
  }
  const fault: Fault = start.ok ? { kind: 'missing-function' } : start.fault;
  return { fault, call: () => ({ ok: false, fault, steps: 0 }) };
}

/** Runs the program's top level, and gives a way to call its function. Both are guarded. */
export function load(program: Program, surroundings: Surroundings): Loaded {
  return loadWith(program, surroundings, new Meter());
}
