import * as v from 'valibot';
import { MAX_SPARES } from '#common/limits.ts';
import { readEntry, writeEntry } from './entry.ts';

/** Milliseconds since 1970, by a clock that may well be wrong. */
const Time = v.pipe(v.number(), v.minValue(-8.64e15), v.maxValue(8.64e15));

const RunSchema = v.object({ code: v.string(), passed: v.boolean(), at: Time });
const SpareSchema = v.object({ code: v.string(), at: Time });

export const ExerciseRecordSchema = v.object({
  draft: v.optional(v.string()),
  editedAt: v.optional(Time, 0),
  /** The latest code that passed in the editor. */
  passedCode: v.optional(v.string()),
  /** The line puzzle's lines, in an order that passed. */
  puzzleCode: v.optional(v.string()),
  sawSolution: v.boolean(),
  /** Passed before seeing the model answer or solving the line puzzle. */
  passedUnaided: v.optional(v.boolean(), false),
  /** The last few runs, newest first. */
  history: v.array(RunSchema),
  /** Drafts that gave way to other code, newest first. Later runs never push them out. */
  spares: v.optional(v.array(SpareSchema), () => []),
});

export type Run = v.InferOutput<typeof RunSchema>;
export type Spare = v.InferOutput<typeof SpareSchema>;
export type ExerciseRecord = v.InferOutput<typeof ExerciseRecordSchema>;
export type Progress = 'untouched' | 'tried' | 'passed' | 'passed-with-solution';

/** The stored key is `lesson:` and then the exercise's id. */
export const EXERCISE_KEY = 'lesson:';

export function emptyRecord(): ExerciseRecord {
  return { editedAt: 0, sawSolution: false, passedUnaided: false, history: [], spares: [] };
}

export function readRecord(exerciseId: string): ExerciseRecord {
  return readEntry(EXERCISE_KEY + exerciseId, ExerciseRecordSchema) ?? emptyRecord();
}

export function writeRecord(exerciseId: string, record: ExerciseRecord): void {
  writeEntry(EXERCISE_KEY + exerciseId, record);
}

/** Whether the model answer or the solved line puzzle came before any pass of the reader's own. */
export function wasHelped({ sawSolution, puzzleCode, passedUnaided }: ExerciseRecord): boolean {
  return (sawSolution || puzzleCode !== undefined) && !passedUnaided;
}

export function progressIn(record: ExerciseRecord): Progress {
  if ((record.passedCode ?? record.puzzleCode) !== undefined) {
    return wasHelped(record) ? 'passed-with-solution' : 'passed';
  }
  return record.draft !== undefined || record.history.length > 0 ? 'tried' : 'untouched';
}

export function withSpare(record: ExerciseRecord, spare: Spare): ExerciseRecord {
  const others = record.spares.filter(({ code }) => code !== spare.code);
  return { ...record, spares: [spare, ...others].slice(0, MAX_SPARES) };
}
