import type { Exercise } from '#authoring/exercise.ts';
import { sameValue } from '#common/values.ts';
import type { Chance } from '../../protocol/messages.ts';
import type { Loaded } from '../../protocol/program.ts';
import { attempt, isRight, seededArgs } from '../attempt.ts';
import { unnamedCases } from './trials.ts';

/** A first look at one of many programs. It stops at a wrong result, and leaves out properties. */
export function sift(exercise: Exercise, loaded: Loaded): Chance {
  let chance: Chance = 'good';
  const cases = [...exercise.cases.map(({ args }) => args), ...unnamedCases(exercise)];
  for (const [seed, args] of cases.entries()) {
    const outcome = attempt(loaded, exercise.returns, seededArgs(args, seed));
    const expected = exercise.solution(...seededArgs(args, seed));
    if (!outcome.ok || !isRight(exercise, outcome.value, expected, seededArgs(args, seed))) {
      return 'none';
    }
    if (exercise.properties && !sameValue(outcome.value, expected)) chance = 'slim';
  }
  return chance;
}
