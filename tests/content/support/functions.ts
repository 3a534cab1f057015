import type { ResultShape } from '#authoring/exercise.ts';
import { briefOf } from '#build/exercise-code.ts';
import type { ExerciseFolder } from '#build/catalogue.ts';
import { seededRandom } from '#games/engine/random.ts';
import { attempt, seededArgs } from '#runner/worker/attempt.ts';
import { conform } from '#runner/worker/conform.ts';
import { loadWith } from '#runner/worker/load.ts';
import { Meter } from '#runner/worker/meter.ts';
import { programOf } from './workers.ts';

/** What an answer's function gives when it faults. It equals no result. */
export const FAULT = Symbol('fault');

/** What it gives, in place of a result, when it is still running after `FEW_STEPS`. */
export const ENDLESS = Symbol('endless');

/** Far more than any answer needs. The lab's own limit takes seconds to reach. */
const FEW_STEPS = 100_000;

class ImpatientMeter extends Meter {
  override glance(): void {
    if (this.steps >= FEW_STEPS) this.stopped ??= 'steps';
    super.glance();
  }
}

/** Turns answers to an exercise into functions that a test can call, with no worker between. */
export async function functionMaker(folder: ExerciseFolder) {
  const { task, imports } = briefOf(folder);
  const { returns } = await folder.load();
  const given = {};
  for (const { name, file, isType } of imports) {
    if (!isType) given[name] = (await import(file))[name];
  }
  return (source: string) => {
    const surroundings = { given, random: seededRandom(1), log() {} };
    const loaded = loadWith(programOf(task, source), surroundings, new ImpatientMeter());
    return (...args: unknown[]) => {
      const outcome = attempt(loaded, returns, args);
      if (outcome.ok) return outcome.value;
      return outcome.fault.kind === 'endless-loop' ? ENDLESS : FAULT;
    };
  };
}

/** A known mistake, judged as an answer is: a throw or a malformed result is a fault. */
export function asAnswer(like: (...args: unknown[]) => unknown, returns: ResultShape) {
  return (...args: unknown[]) => {
    try {
      return conform(like(...args), returns);
    } catch {
      return FAULT;
    }
  };
}

/** Calls a function on copies of each input, when its result is first wanted. */
export function resultsOf(call: (...args: unknown[]) => unknown, inputs: unknown[][]) {
  const known = [];
  return (index: number) => (known[index] ??= call(...seededArgs(inputs[index], index)));
}
