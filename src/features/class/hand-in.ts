import type { ExerciseRecord } from '#storage/exercise-record.ts';
import type { Work } from '#storage/work.ts';
import { answerIn, type Answer } from './answer.ts';

export interface HandedGame {
  id: string;
  title: string;
  code: string;
  picture?: string;
}

export interface HandIn {
  name: string;
  /** Empty in a live class. */
  fileName: string;
  savedAt?: number;
  /** By exercise id. An untouched exercise has none. */
  answers: Map<string, Answer>;
  games: HandedGame[];
  /** The lesson worked on last. */
  place?: string;
  /** Its edits and runs, each to the millisecond. Two files that share one have a common past. */
  moments: string[];
}

function momentsIn(id: string, { draft, editedAt, history }: ExerciseRecord): string[] {
  return [{ code: draft, at: editedAt }, ...history]
    .filter(({ at }) => at !== 0)
    .map(({ code, at }) => `${id} ${at} ${code?.length}`);
}

function contentsOf(
  { lessons, games, place }: Work,
  answerTo: (id: string, record: ExerciseRecord) => Answer | undefined,
): Pick<HandIn, 'answers' | 'games' | 'place'> {
  const answers = new Map<string, Answer>();
  for (const [id, record] of Object.entries(lessons)) {
    const answer = answerTo(id, record);
    if (answer) answers.set(id, answer);
  }
  const made = Object.entries(games).flatMap(([id, { title, draft, picture }]) =>
    draft === undefined ? [] : { id, title, code: draft, picture },
  );
  return { answers, games: made, place };
}

/** Keeps only what the page needs, since hundreds of these are held at once. */
export function handInFrom(work: Work, fileName: string, savedAt?: number): HandIn {
  const moments = Object.entries(work.lessons).flatMap(([id, record]) => momentsIn(id, record));
  const contents = contentsOf(work, (_, record) => answerIn(record));
  return { name: work.name || fileName, fileName, savedAt, moments, ...contents };
}

/** Answers that have not changed since `before` keep their verdicts. */
export function liveHandIn(work: Work, before?: { work: Work; handIn: HandIn }): HandIn {
  const contents = contentsOf(work, (id, record) =>
    before?.work.lessons[id] === record ? before.handIn.answers.get(id) : answerIn(record, 'run'),
  );
  return { name: work.name, fileName: '', moments: [], ...contents };
}
