import type { Words } from '#common/words.ts';
import { wasHelped, type ExerciseRecord, type Progress } from '#storage/exercise-record.ts';
import type { PassKind } from '#storage/live/marking.ts';

/** Why some code does not pass. `Backticks` mark code. */
export interface Failing {
  message: Words;
  line?: number;
  /** It ran until it was stopped. */
  stopped?: boolean;
}

interface Candidate {
  /** Code on record as passing, the latest draft, the last run, or the solved line puzzle. */
  origin: 'passed' | 'draft' | 'run' | 'puzzle';
  code: string;
}

export interface Graded extends Candidate {
  failing?: Failing;
}

/** One file's work on one exercise. */
export interface Answer {
  /** What to check, in order, until one passes. */
  candidates: Candidate[];
  draft?: string;
  /** What a pass of the pupil's own code counts as, and a pass by the line puzzle. */
  kinds: { own: PassKind; puzzle: PassKind };
  failedRuns: number;
  /** The candidate that decides the mark. */
  checked?: Graded;
  /** Checking was tried, and could not be done. */
  unreachable?: boolean;
}

/** 'lapsed' is a pass on record that does not hold under today's checks. */
export type TableMark = Progress | 'lapsed' | 'unchecked';

function kindsIn(record: ExerciseRecord): Answer['kinds'] {
  const { sawSolution, sawHint, puzzleFirst } = record;
  const puzzle = sawSolution && !puzzleFirst ? 'answer' : 'puzzle';
  return { own: wasHelped(record) ? puzzle : sawHint ? 'hints' : 'alone', puzzle };
}

/** A live pupil's draft is mostly half typed, so there the last `run` is judged in its place. */
export function answerIn(
  record: ExerciseRecord,
  judged: 'draft' | 'run' = 'draft',
): Answer | undefined {
  const { draft, history, failedRuns = 0 } = record;
  const latest = (judged === 'draft' ? draft : undefined) ?? history[0]?.code;
  const codes = [
    ['passed', record.passedCode],
    [judged, latest === record.passedCode ? undefined : latest],
    ['puzzle', record.puzzleCode],
  ] as const;
  const candidates = codes.flatMap(([origin, code]) =>
    code === undefined ? [] : [{ origin, code }],
  );
  if (candidates.length === 0 && draft === undefined) return undefined;
  return { candidates, draft, kinds: kindsIn(record), failedRuns };
}

const isOnRecord = ({ origin }: Candidate): boolean => origin === 'passed' || origin === 'puzzle';

/** What passes, or else a pass that has lapsed, since what it misses is news, or else the draft. */
export function deciding(tried: Graded[]): Graded | undefined {
  return tried.find(({ failing }) => !failing) ?? tried.find(isOnRecord) ?? tried[0];
}

export function passKindOf(answer: Answer | undefined): PassKind | undefined {
  if (!answer?.checked || answer.checked.failing) return undefined;
  return answer.kinds[answer.checked.origin === 'puzzle' ? 'puzzle' : 'own'];
}

export function markOf(answer: Answer | undefined): TableMark {
  if (!answer) return 'untouched';
  if (!answer.checked) return answer.candidates.length > 0 ? 'unchecked' : 'tried';
  const kind = passKindOf(answer);
  if (!kind) return isOnRecord(answer.checked) ? 'lapsed' : 'tried';
  return kind === 'alone' || kind === 'hints' ? 'passed' : 'passed-with-solution';
}
