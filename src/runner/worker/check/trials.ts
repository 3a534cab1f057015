import type { Exercise, Mistake } from '#authoring/exercise.ts';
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

export function generatedCases(exercise: Exercise): unknown[][] {
  const random = seededRandom(2024);
  return Array.from({ length: GENERATED_CASES }).flatMap(() =>
    exercise.generate ? [exercise.generate(random)] : [],
  );
}

function holds(test: () => boolean | undefined): boolean {
  try {
    return test() ?? false;
  } catch {
    // A sign written for likely results may not apply to a wild one.
    return false;
  }
}

/** The first known mistake that explains a failed trial. */
export function knownMistake(
  exercise: Exercise,
  trial: Trial,
  all: Trial[],
): Mistake<unknown[], unknown> | undefined {
  const { outcome, expected, args, seed } = trial;
  if (trial.right || !outcome.ok) return undefined;
  return exercise.mistakes?.find((mistake) => {
    const agrees = (other: Trial): boolean =>
      other.outcome.ok &&
      sameValue(other.outcome.value, mistake.like?.(...seededArgs(other.args, other.seed)));
    return (
      holds(() => mistake.like && all.every(agrees)) ||
      holds(() => mistake.when?.(outcome.value, expected, ...seededArgs(args, seed)))
    );
  });
}
