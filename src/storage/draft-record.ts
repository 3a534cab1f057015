import * as v from 'valibot';
import { MAX_RUNS, MAX_SPARES } from '#common/limits.ts';

/** Milliseconds since 1970, by a clock that may well be wrong. */
const Time = v.pipe(v.number(), v.minValue(-8.64e15), v.maxValue(8.64e15));

/** The code of an exercise or of a game, with its earlier versions. */
export const DraftRecordSchema = v.object({
  draft: v.optional(v.string()),
  editedAt: v.optional(Time, 0),
  /** The last few runs, newest first. */
  history: v.array(v.object({ code: v.string(), passed: v.boolean(), at: Time })),
  /** Drafts that gave way to other code, newest first. Later runs never push them out. */
  spares: v.optional(v.array(v.object({ code: v.string(), at: Time })), () => []),
});

export type DraftRecord = v.InferOutput<typeof DraftRecordSchema>;
export type Run = DraftRecord['history'][number];
export type Spare = DraftRecord['spares'][number];

export function withSpare<Kept extends DraftRecord>(record: Kept, spare: Spare): Kept {
  const others = record.spares.filter(({ code }) => code !== spare.code);
  return { ...record, spares: [spare, ...others].slice(0, MAX_SPARES) };
}

export function historyWith({ history }: DraftRecord, code: string, passed: boolean): Run[] {
  const earlier = history.filter((run) => run.code !== code);
  return [{ code, passed, at: Date.now() }, ...earlier].slice(0, MAX_RUNS);
}
