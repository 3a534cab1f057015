import * as v from 'valibot';
import { DraftRecordSchema } from './draft-record.ts';
import { readEntry, writeEntry } from './entry.ts';

export const ExerciseRecordSchema = v.object({
  ...DraftRecordSchema.entries,
  /** The latest code that passed in the editor. */
  passedCode: v.optional(v.string()),
  /** The line puzzle's lines, in an order that passed. */
  puzzleCode: v.optional(v.string()),
  sawSolution: v.boolean(),
  /** Passed before seeing the model answer or solving the line puzzle. */
  passedUnaided: v.optional(v.boolean(), false),
  /** Opened a hint before the first pass. */
  sawHint: v.optional(v.boolean()),
  /** Solved the line puzzle before seeing the model answer. */
  puzzleFirst: v.optional(v.boolean()),
  /** Runs that have failed since the last pass. */
  failedRuns: v.optional(v.number()),
});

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
