import type { Answers, Exercise } from '#authoring/exercise.ts';
import { pick, seededRandom, type Random } from '#games/engine/random.ts';

const COUNT = 4000;

/** The value with one of its parts changed a little. */
function nudged(value, random: Random) {
  if (typeof value === 'number') return value + pick(random, [-10, -2, -1, 1, 2, 10]);
  if (typeof value === 'boolean') return !value;
  if (typeof value !== 'object' || value === null || Object.keys(value).length === 0) return value;
  const key = pick(random, Object.keys(value));
  const copy = Array.isArray(value) ? [...value] : { ...value };
  return Object.assign(copy, { [key]: nudged(value[key], random) });
}

/**
 * Far more inputs than a Run tries. An exercise that does not say what it allows gets its own
 * cases, mixed and nudged. A warm-up, which has no answers.ts, says so with `generate`.
 */
export function wideInputs(exercise: Exercise, answers: Answers | undefined): unknown[][] {
  const random = seededRandom(77);
  const named = exercise.cases.map(({ args }) => args);
  const nearby = () => {
    const mixed = named[0].map((_, index) => pick(random, named)[index]);
    return nudged(nudged(pick(random, [mixed, pick(random, named)]), random), random);
  };
  if (exercise.everyInput && !answers?.anyInput) return exercise.everyInput();
  return Array.from(
    { length: COUNT },
    () => (answers ? answers.anyInput : exercise.generate)?.(random) ?? nearby(),
  );
}
