import type { Exercise, Mistake, Sign } from '#authoring/exercise.ts';
import { sameValue } from '#common/values.ts';
import { seededRandom } from '#games/engine/random.ts';
import type { Printed } from '../../protocol/printed.ts';
import type { Outcome } from '../../protocol/program.ts';
import { seededArgs } from '../attempt.ts';

const GENERATED_CASES = 40;

/** One call of the reader's function, and how it went. */
export interface Trial {
  args: unknown[];
  /** Seeds both `random` and Math.random for this call. */
  seed: number;
  expected: unknown;
  outcome: Outcome;
  right: boolean;
  printed: Printed;
}

const madeCases = new WeakMap<Exercise['cases'], unknown[][]>();

/** The cases that have no name of their own, plainest first. */
export function unnamedCases(exercise: Exercise): unknown[][] {
  const random = seededRandom(2024);
  const cases = madeCases.get(exercise.cases) ?? [
    ...(exercise.everyInput?.() ?? []),
    ...(exercise.edges?.() ?? []),
    ...Array.from({ length: GENERATED_CASES }).flatMap(() =>
      exercise.generate ? [exercise.generate(random)] : [],
    ),
  ];
  madeCases.set(exercise.cases, cases);
  return cases;
}

/** The trial that takes least to write down: 70 before 69.999, and a short list before a long one. */
export function plainest(trials: Trial[]): Trial | undefined {
  const sized = trials.map((trial) => ({ trial, size: JSON.stringify(trial.args).length }));
  return sized.sort((a, b) => a.size - b.size)[0]?.trial;
}

function holds(test: () => boolean): boolean {
  try {
    return test();
  } catch {
    // What was written for likely results may not apply to a wild one.
    return false;
  }
}

/** The first known mistake that gives the reader's very result in every trial. */
export function provenMistake(
  exercise: Exercise,
  trials: Trial[],
): Mistake<unknown[], unknown> | undefined {
  return exercise.mistakes?.find(({ like }) =>
    trials.every(({ outcome, args, seed }) =>
      holds(() => outcome.ok && sameValue(outcome.value, like(...seededArgs(args, seed)))),
    ),
  );
}

/** The first sign that shows in a wrong result. */
export function signIn(
  exercise: Exercise,
  { outcome, right, expected, args, seed }: Trial,
): Sign<unknown[], unknown> | undefined {
  if (right || !outcome.ok) return undefined;
  return exercise.signs?.find(({ when }) =>
    holds(() => when(outcome.value, expected, ...seededArgs(args, seed))),
  );
}
