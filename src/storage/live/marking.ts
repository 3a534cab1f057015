import * as v from 'valibot';
import { MAX_NOTE_LENGTH, MAX_POINTS } from '#common/class-limits.ts';
import { MAX_ENTRIES } from '#common/limits.ts';

/** How a pass came about, from the least help to the most. */
export const PASS_KINDS = ['alone', 'hints', 'puzzle', 'answer'] as const;
export type PassKind = (typeof PASS_KINDS)[number];

const Points = v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_POINTS));

/** The exercises that count, and what each kind of pass is worth. */
export const SchemeSchema = v.object({
  exercises: v.pipe(v.array(v.pipe(v.string(), v.maxLength(200))), v.maxLength(MAX_ENTRIES)),
  points: v.object(v.entriesFromList(PASS_KINDS, Points)),
});

/** What the teacher made of one studio game. */
export const ReviewSchema = v.object({
  mark: v.optional(Points),
  comment: v.pipe(v.string(), v.maxLength(MAX_NOTE_LENGTH)),
});

export type Scheme = v.InferOutput<typeof SchemeSchema>;
export type Review = v.InferOutput<typeof ReviewSchema>;

export const FIRST_SCHEME: Scheme = {
  exercises: [],
  points: { alone: 4, hints: 3, puzzle: 2, answer: 1 },
};
