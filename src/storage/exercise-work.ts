import { lessonIdOf } from '#common/exercise-id.ts';
import { isLargerThan, MAX_CODE_BYTES, MAX_RUNS } from '#common/limits.ts';
import { progressIn, readRecord, wasHelped, withSpare, writeRecord } from './exercise-record.ts';
import type { ExerciseRecord, Progress } from './exercise-record.ts';
import { onOutsideWrite, readText, writeText } from './store.ts';

export type { ExerciseRecord, Progress, Run } from './exercise-record.ts';

/** One page's hold on one exercise's work. Nothing here throws. */
export interface ExerciseWork {
  read(): ExerciseRecord;
  /** Call it on every edit. It has saved by the time it returns. */
  saveDraft(code: string): void;
  recordRun(code: string, passed: boolean): void;
  /** A helped pass. The puzzle's code is not the reader's, so it stays out of their history. */
  recordPuzzle(code: string): void;
  markSawSolution(): void;
  /** Keeps code beside the draft, where the history offers it. `earlier` is its last keystroke's. */
  keepSpare(code: string, earlier?: string): void;
  /** Another tab changed the draft, and the listener must show it. Undefined means the starter. */
  onOutsideChange(listener: (draft: string | undefined) => void): () => void;
  close(): void;
}

const runListeners = new Set<() => void>();

/** Hears when progress may have changed: by a run on this page, or by anything in another tab. */
export function onProgressChange(listener: () => void): () => void {
  runListeners.add(listener);
  const stopWatching = onOutsideWrite(listener);
  return () => {
    runListeners.delete(listener);
    stopWatching();
  };
}

export function openExerciseWork(exerciseId: string): ExerciseWork {
  const listeners = new Set<(draft: string | undefined) => void>();
  const read = (): ExerciseRecord => readRecord(exerciseId);
  const write = (record: ExerciseRecord): void => {
    writeRecord(exerciseId, record);
    rememberPlace(lessonIdOf(exerciseId));
  };
  // Staleness is judged by the text that this page last saw, since clocks cannot be trusted.
  let shown = read().draft;
  let staleEdit: string | undefined;
  /** Only a spare that the last call added may be replaced: any other is kept for its own sake. */
  let replaceable: string | undefined;

  function catchUp(): void {
    const { draft } = read();
    if (draft === shown || listeners.size === 0) return;
    shown = draft;
    staleEdit = undefined;
    for (const listener of listeners) listener(draft);
  }

  function keepSpare(code: string, earlier?: string): void {
    const record = read();
    const replaced = earlier === replaceable ? earlier : undefined;
    const spares = record.spares.filter((spare) => spare.code !== replaced);
    replaceable = spares.some((spare) => spare.code === code) ? undefined : code;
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
    writeProgress({
      ...record,
      history: [{ code, passed, at: Date.now() }, ...earlier].slice(0, MAX_RUNS),
      passedCode: passed ? code : record.passedCode,
      passedUnaided: record.passedUnaided || (passed && !wasHelped(record)),
    });
  }

  /** Help that comes after a pass costs nothing. */
  function recordHelp(help: Partial<ExerciseRecord>): void {
    const record = read();
    const passedUnaided = record.passedUnaided || progressIn(record) === 'passed';
    writeProgress({ ...record, ...help, passedUnaided });
  }

  function writeProgress(record: ExerciseRecord): void {
    write(record);
    for (const listener of runListeners) listener();
  }

  const stopWatching = onOutsideWrite(catchUp);
  return {
    read,
    saveDraft,
    recordRun,
    recordPuzzle: (puzzleCode) => recordHelp({ puzzleCode }),
    markSawSolution: () => recordHelp({ sawSolution: true }),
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

export function progressOf(exerciseId: string): Progress {
  return progressIn(readRecord(exerciseId));
}

/** How far the reader has got with some exercises, taken together. */
export function progressOfAll(exerciseIds: string[]): Progress {
  const all = exerciseIds.map(progressOf);
  if (all.every((progress) => progress === all[0])) return all[0];
  return all.every((progress) => progress.startsWith('passed')) ? 'passed-with-solution' : 'tried';
}

export function rememberPlace(lessonId: string): void {
  writeText('place', lessonId);
}

/** The lesson worked on last. It may be one that this version of the site does not have. */
export function lastPlace(): string | undefined {
  return readText('place');
}
