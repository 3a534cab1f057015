import type { ExerciseRecord } from '#storage/exercise-record.ts';
import type { Work } from '#storage/work.ts';
import { answerIn, type Answer } from './answer.ts';

export interface HandIn {
  name: string;
  fileName: string;
  savedAt?: number;
  /** By exercise id. An untouched exercise has none. */
  answers: Map<string, Answer>;
  /** Its edits and runs, each to the millisecond. Two files that share one have a common past. */
  moments: string[];
}

function momentsIn(id: string, { draft, editedAt, history }: ExerciseRecord): string[] {
  return [{ code: draft, at: editedAt }, ...history]
    .filter(({ at }) => at !== 0)
    .map(({ code, at }) => `${id} ${at} ${code?.length}`);
}

/** Keeps only what the table needs, since hundreds of these are held at once. */
export function handInFrom(work: Work, fileName: string, savedAt?: number): HandIn {
  const records = Object.entries(work.lessons);
  const answers = new Map<string, Answer>();
  for (const [id, record] of records) {
    const answer = answerIn(record);
    if (answer) answers.set(id, answer);
  }
  const moments = records.flatMap(([id, record]) => momentsIn(id, record));
  return { name: work.name || fileName, fileName, savedAt, answers, moments };
}
