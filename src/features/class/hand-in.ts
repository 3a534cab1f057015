import { progressIn, type ExerciseRecord, type Progress } from '#storage/exercise-record.ts';
import type { Work } from '#storage/work.ts';

/** Why an answer does not pass, in the teacher's language. `Backticks` mark code. */
export interface Failing {
  /** The same for every pupil who made this mistake. */
  kind: string;
  message: string;
}

export interface Answer {
  /** What to check, in order, until one passes: the code that passed, then the latest. */
  candidates: string[];
  /** What the file says, which is not taken on trust. */
  claimed: Progress;
  markIfRight: 'passed' | 'passed-with-solution';
  checked?: { code: string; failing?: Failing };
}

export interface HandIn {
  name: string;
  fileName: string;
  savedAt?: number;
  /** By exercise id. An untouched exercise has none. */
  answers: Map<string, Answer>;
}

export type TableMark = Progress | 'unchecked';

function answerIn(record: ExerciseRecord): Answer | undefined {
  const latest = record.draft ?? record.history[0]?.code;
  const candidates = [...new Set([record.passedCode, latest])].filter((code) => code !== undefined);
  if (candidates.length === 0) return undefined;
  const helped = record.sawSolution && !record.passedUnaided;
  return {
    candidates,
    claimed: progressIn(record),
    markIfRight: helped ? 'passed-with-solution' : 'passed',
  };
}

/** Keeps only what the table needs, since hundreds of these are held at once. */
export function handInFrom(work: Work, fileName: string, savedAt?: number): HandIn {
  const answers = new Map<string, Answer>();
  for (const [id, record] of Object.entries(work.lessons)) {
    const answer = answerIn(record);
    if (answer) answers.set(id, answer);
  }
  return { name: work.name || fileName, fileName, savedAt, answers };
}

export function markOf(answer: Answer | undefined): TableMark {
  if (!answer) return 'untouched';
  if (!answer.checked) return 'unchecked';
  return answer.checked.failing ? 'tried' : answer.markIfRight;
}

export function isDisputed(answer: Answer): boolean {
  return answer.claimed.startsWith('passed') && markOf(answer) === 'tried';
}

export function passedCount(handIn: HandIn): number {
  return [...handIn.answers.values()].filter((answer) => markOf(answer).startsWith('passed'))
    .length;
}

export interface CommonMistake extends Failing {
  pupils: HandIn[];
}

/** The most common first. */
export function mistakesIn(handIns: HandIn[], exerciseId: string): CommonMistake[] {
  const byKind = new Map<string, CommonMistake>();
  for (const handIn of handIns) {
    const failing = handIn.answers.get(exerciseId)?.checked?.failing;
    if (!failing) continue;
    const mistake = byKind.get(failing.kind) ?? { ...failing, pupils: [] };
    mistake.pupils.push(handIn);
    byKind.set(failing.kind, mistake);
  }
  return [...byKind.values()].sort((a, b) => b.pupils.length - a.pupils.length);
}
