import type { Words } from '#common/words.ts';
import { wasHelped, type ExerciseRecord, type Progress } from '#storage/exercise-record.ts';

/** Why some code does not pass. `Backticks` mark code. */
export interface Failing {
  message: Words;
  line?: number;
  /** It ran until it was stopped. */
  stopped?: boolean;
}

interface Candidate {
  /** Code that the file records as passing, the latest draft, or the solved line puzzle. */
  origin: 'passed' | 'draft' | 'puzzle';
  code: string;
}

export interface Graded extends Candidate {
  failing?: Failing;
}

/** One file's work on one exercise. */
export interface Answer {
  /** What to check, in order, until one passes. */
  candidates: Candidate[];
  helped: boolean;
  /** The candidate that decides the mark. */
  checked?: Graded;
  /** Checking was tried, and could not be done. */
  unreachable?: boolean;
}

/** 'lapsed' is a pass on record that does not hold under today's checks. */
export type TableMark = Progress | 'lapsed' | 'unchecked';

export function answerIn(record: ExerciseRecord): Answer | undefined {
  const latest = record.draft ?? record.history[0]?.code;
  const codes = [
    ['passed', record.passedCode],
    ['draft', latest === record.passedCode ? undefined : latest],
    ['puzzle', record.puzzleCode],
  ] as const;
  const candidates = codes.flatMap(([origin, code]) =>
    code === undefined ? [] : [{ origin, code }],
  );
  return candidates.length > 0 ? { candidates, helped: wasHelped(record) } : undefined;
}

/** What passes, or else a pass that has lapsed, since what it misses is news, or else the draft. */
export function deciding(tried: Graded[]): Graded {
  return (
    tried.find(({ failing }) => !failing) ??
    tried.find(({ origin }) => origin !== 'draft') ??
    tried[0]
  );
}

export function markOf(answer: Answer | undefined): TableMark {
  if (!answer) return 'untouched';
  if (!answer.checked) return 'unchecked';
  const { origin, failing } = answer.checked;
  if (failing) return origin === 'draft' ? 'tried' : 'lapsed';
  return answer.helped || origin === 'puzzle' ? 'passed-with-solution' : 'passed';
}
