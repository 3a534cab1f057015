import { isLargerThan, MAX_CODE_BYTES, MAX_RUNS } from '#common/limits.ts';
import { progressIn, readRecord, withSpare, writeRecord } from './exercise-record.ts';
import type { ExerciseRecord, Progress } from './exercise-record.ts';
import { onOutsideWrite, readText, writeText } from './store.ts';

export type { ExerciseRecord, Progress, Run } from './exercise-record.ts';

/** One page's hold on one lesson's work. Nothing here throws. */
export interface ExerciseWork {
  read(): ExerciseRecord;
  /** Call it on every edit. It has saved by the time it returns. */
  saveDraft(code: string): void;
  recordRun(code: string, passed: boolean): void;
  markSawSolution(): void;
  /** Keeps code beside the draft, where the history offers it, in place of an `earlier` spare. */
  keepSpare(code: string, earlier?: string): void;
  /** Another tab changed the draft, and the listener must show it. Undefined means the starter. */
  onOutsideChange(listener: (draft: string | undefined) => void): () => void;
  close(): void;
}

export function openExerciseWork(lessonId: string): ExerciseWork {
  const listeners = new Set<(draft: string | undefined) => void>();
  const read = (): ExerciseRecord => readRecord(lessonId);
  const write = (record: ExerciseRecord): void => writeRecord(lessonId, record);
  // Staleness is judged by the text that this page last saw, since clocks cannot be trusted.
  let shown = read().draft;
  let staleEdit: string | undefined;

  function catchUp(): void {
    const { draft } = read();
    if (draft === shown || listeners.size === 0) return;
    shown = draft;
    staleEdit = undefined;
    for (const listener of listeners) listener(draft);
  }

  function keepSpare(code: string, earlier?: string): void {
    const record = read();
    const spares = record.spares.filter((spare) => spare.code !== earlier);
    write(withSpare({ ...record, spares }, { code, at: Date.now() }));
  }

  function saveDraft(code: string): void {
    const record = read();
    if (record.draft === shown || record.draft === undefined) {
      shown = code;
      write({ ...record, draft: code, editedAt: Date.now() });
      return;
    }
    keepSpare(code, staleEdit);
    staleEdit = code;
    // The editor is still in the middle of this edit.
    queueMicrotask(catchUp);
  }

  function recordRun(code: string, passed: boolean): void {
    if (isLargerThan(code, MAX_CODE_BYTES)) return;
    const record = read();
    const earlier = record.history.filter((run) => run.code !== code);
    write({
      ...record,
      history: [{ code, passed, at: Date.now() }, ...earlier].slice(0, MAX_RUNS),
      passedCode: passed ? code : record.passedCode,
      passedUnaided: record.passedUnaided || (passed && !record.sawSolution),
    });
  }

  const stopWatching = onOutsideWrite(catchUp);
  return {
    read,
    saveDraft,
    recordRun,
    markSawSolution: () => write({ ...read(), sawSolution: true }),
    keepSpare,
    onOutsideChange(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    close() {
      stopWatching();
      listeners.clear();
    },
  };
}

export function progressOf(lessonId: string): Progress {
  return progressIn(readRecord(lessonId));
}

export function rememberPlace(lessonId: string): void {
  writeText('place', lessonId);
}

/** The lesson opened last. It may be one that this version of the site does not have. */
export function lastPlace(): string | undefined {
  return readText('place');
}
