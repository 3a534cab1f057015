import { readRecord, withSpare, writeRecord, type ExerciseRecord } from './exercise-record.ts';
import { lastPlace, rememberPlace } from './exercise-work.ts';
import { MEMORY_KEY, readGameMemory, remembersBest, writeGameMemory } from './game-memory.ts';
import { mergeRecords } from './merge-record.ts';
import { readOwnRules, RULES_KEY, writeOwnRule } from './own-rules.ts';
import { claimWork } from './owner.ts';
import { keepAside } from './set-aside.ts';
import { readName, writeName, type Work } from './work.ts';

export type Side = 'here' | 'file';

export interface Version {
  text: string;
  at?: number;
}

/** Something that this PC and the file disagree on. The PC's version is in use until `choose`. */
export interface Difference extends Record<Side, Version> {
  kind: 'lesson' | 'rule' | 'memory';
  /** An exercise's id, or a course's. */
  id: string;
  ruleName?: string;
  /** Puts one version to use, and keeps the other. */
  choose(side: Side): void;
}

function restoreExercise(id: string, incoming: ExerciseRecord): Difference[] {
  const before = readRecord(id);
  const { record, undecided } = mergeRecords(before, incoming);
  writeRecord(id, record);
  if (!undecided) return [];

  const versions = {
    here: { text: before.draft ?? '', at: before.editedAt },
    file: { text: incoming.draft ?? '', at: incoming.editedAt },
  };
  function choose(side: Side): void {
    // Read afresh: another tab may have gone on editing.
    const now = readRecord(id);
    const { text, at } = versions[side];
    if (now.draft === text) return;
    const kept = now.draft ? withSpare(now, { code: now.draft, at: now.editedAt }) : now;
    const spares = kept.spares.filter(({ code }) => code !== text);
    writeRecord(id, { ...kept, spares, draft: text, editedAt: at });
  }
  return [{ kind: 'lesson', id, ...versions, choose }];
}

/** Where a rule or a game's memory is stored. */
interface StoredText {
  about: Pick<Difference, 'kind' | 'id' | 'ruleName'>;
  key: string;
  read(): string | undefined;
  write(text: string): void;
}

function restoreText({ about, key, read, write }: StoredText, incoming: string): Difference[] {
  const before = read();
  if (before === undefined) write(incoming);
  if (before === undefined || before === incoming) return [];

  keepAside({ key, text: incoming });
  const versions = { here: { text: before }, file: { text: incoming } };
  function choose(side: Side): void {
    const now = read();
    if (now !== undefined && now !== versions[side].text) keepAside({ key, text: now });
    write(versions[side].text);
  }
  return [{ ...about, ...versions, choose }];
}

function storedMemory(course: string): StoredText {
  return {
    about: { kind: 'memory', id: course },
    key: MEMORY_KEY + course,
    read: () => readGameMemory(course),
    write: (text) => writeGameMemory(course, text),
  };
}

/** Of two best scores the better one stays, so only two saved positions are left to the reader. */
function restoreMemory(course: string, incoming: string): Difference[] {
  if (!remembersBest(course)) return restoreText(storedMemory(course), incoming);
  if (!/^\d{0,7}$/.test(incoming)) keepAside({ key: MEMORY_KEY + course, text: incoming });
  writeGameMemory(course, incoming);
  return [];
}

function storedRule(course: string, ruleName: string): StoredText {
  return {
    about: { kind: 'rule', id: course, ruleName },
    key: `${RULES_KEY}${course}/${ruleName}`,
    read: () => new Map(Object.entries(readOwnRules(course))).get(ruleName),
    write: (code) => writeOwnRule(course, ruleName, code),
  };
}

/** Adds a file's work to this PC's, losing neither. Gives what is left for the reader to decide. */
export function restoreWork(work: Work): Difference[] {
  if (!readName()) writeName(work.name);
  claimWork();
  if (work.place && !lastPlace()) rememberPlace(work.place);
  const differences = [
    ...Object.entries(work.lessons).flatMap(([id, record]) => restoreExercise(id, record)),
    ...Object.entries(work.ownRules).flatMap(([course, rules]) =>
      Object.entries(rules).flatMap(([name, code]) => restoreText(storedRule(course, name), code)),
    ),
    ...Object.entries(work.memories).flatMap(([course, text]) => restoreMemory(course, text)),
  ];
  for (const entry of work.setAside) keepAside(entry);
  return differences;
}
