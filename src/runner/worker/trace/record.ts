import type { Loaded, Outcome, Program, Surroundings } from '../../protocol/program.ts';
import type { Trace } from '../../protocol/trace.ts';
import { loadWith } from '../load.ts';
import { Recorder } from './recorder.ts';

export interface Traced extends Loaded {
  /** Calls the function as `call` does, and records its steps. */
  trace(args: unknown[]): { outcome: Outcome; trace: Trace };
}

/** Loads a program from `compileTraced`. */
export function loadTraced(program: Program, surroundings: Surroundings): Traced {
  const recorder = new Recorder();
  const loaded = loadWith(program, surroundings, recorder);
  return {
    ...loaded,
    trace(args) {
      recorder.start();
      const outcome = loaded.call(args);
      return { outcome, trace: recorder.finish(outcome) };
    },
  };
}
