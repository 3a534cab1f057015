import { PASS_KINDS, type PassKind, type Scheme } from '#storage/live/marking.ts';
import { passKindOf } from '../answer.ts';
import type { Feed } from '../feed.ts';
import { answerOf, gamesOf, type Pupil } from '../pupil.ts';

export interface Score {
  /** For each exercise that counts. Undefined is no pass. */
  kinds: (PassKind | undefined)[];
  counts: Record<PassKind, number>;
  points: number;
}

/** Halves and tenths add up to long tails in binary. */
function sum(numbers: number[]): number {
  return Math.round(100 * numbers.reduce((total, each) => total + each, 0)) / 100;
}

/** The exercises that count, in the site's order. One that the site no longer has does not. */
export function counted<Exercise extends { id: string }>(
  all: Exercise[],
  scheme: Scheme,
): Exercise[] {
  return all.filter(({ id }) => scheme.exercises.includes(id));
}

export function fullMarks(exercises: unknown[], { points }: Scheme): number {
  return sum(exercises.map(() => Math.max(...Object.values(points))));
}

export function scoreOf(pupil: Pupil, exercises: { id: string }[], { points }: Scheme): Score {
  const kinds = exercises.map(({ id }) => passKindOf(answerOf(pupil, id)));
  const counts = PASS_KINDS.map((kind) => [kind, kinds.filter((each) => each === kind).length]);
  return {
    kinds,
    counts: Object.fromEntries(counts),
    points: sum(kinds.map((kind) => (kind ? points[kind] : 0))),
  };
}

/** The marks of a pupil's games, added up. Undefined if none has one. */
export function gameMarksOf(pupil: Pupil, feed: Pick<Feed, 'reviewOf'>): number | undefined {
  const marks = gamesOf(pupil).flatMap(({ id }) => feed.reviewOf(pupil, id)?.mark ?? []);
  return marks.length > 0 ? sum(marks) : undefined;
}
