import { lessonIdOf } from '#common/exercise-id.ts';
import { isLargerThan, MAX_CODE_BYTES } from '#common/limits.ts';
import { historyWith } from './draft-record.ts';
import { openDraftWork, type DraftWork } from './draft-work.ts';
import { progressIn, readRecord, wasHelped, writeRecord } from './exercise-record.ts';
import type { ExerciseRecord, Progress } from './exercise-record.ts';
import { onOutsideWrite, readText, writeText } from './store.ts';

export type { ExerciseRecord, Progress } from './exercise-record.ts';

/** One page's hold on one exercise's work. Nothing here throws. */
export interface ExerciseWork extends DraftWork<ExerciseRecord> {
  recordRun(code: string, passed: boolean): void;
  /** A helped pass. The puzzle's code is not the reader's, so it stays out of their history. */
  recordPuzzle(code: string): void;
  markSawSolution(): void;
  markSawHint(): void;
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
  const read = (): ExerciseRecord => readRecord(exerciseId);
  const write = (record: ExerciseRecord): void => {
    writeRecord(exerciseId, record);
    rememberPlace(lessonIdOf(exerciseId));
  };

  function recordRun(code: string, passed: boolean): void {
    if (isLargerThan(code, MAX_CODE_BYTES)) return;
    const record = read();
    writeProgress({
      ...record,
      history: historyWith(record, code, passed),
      passedCode: passed ? code : record.passedCode,
      passedUnaided: record.passedUnaided || (passed && !wasHelped(record)),
      failedRuns: passed ? undefined : (record.failedRuns ?? 0) + 1,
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

  return {
    ...openDraftWork(read, write),
    recordRun,
    recordPuzzle(puzzleCode) {
      const { puzzleFirst, sawSolution } = read();
      recordHelp({ puzzleCode, puzzleFirst: puzzleFirst || !sawSolution });
    },
    markSawHint() {
      if (read().passedCode === undefined) recordHelp({ sawHint: true });
    },
    markSawSolution: () => recordHelp({ sawSolution: true }),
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
