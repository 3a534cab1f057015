import { withSpare, type DraftRecord } from './draft-record.ts';
import { readRecord, writeRecord, type ExerciseRecord } from './exercise-record.ts';
import { lastPlace, rememberPlace } from './exercise-work.ts';
import { MEMORY_KEY, readGameMemory, remembersBest, writeGameMemory } from './game-memory.ts';
import { GAME_KEY, readGame, writeGame, type GameRecord } from './game-record.ts';
import { mergeDrafts, mergeRecords, type Merged } from './merge-record.ts';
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
  kind: 'lesson' | 'game' | 'rule' | 'memory';
  /** An exercise's id, a game's or a course's. */
  id: string;
  ruleName?: string;
  /** Puts one version to use, and keeps the other. */
  choose(side: Side): void;
}

/** Where an exercise's record, or a game's, is stored. */
interface StoredDraft<Kept> {
  about: Pick<Difference, 'kind' | 'id'>;
  read(): Kept;
  write(record: Kept): void;
  merge(here: Kept, file: Kept): Merged<Kept>;
}

function restoreDraft<Kept extends DraftRecord>(
  { about, read, write, merge }: StoredDraft<Kept>,
  incoming: Kept,
): Difference[] {
  const before = read();
  const { record, undecided } = merge(before, incoming);
  write(record);
  if (!undecided) return [];

  const versions = {
    here: { text: before.draft ?? '', at: before.editedAt },
    file: { text: incoming.draft ?? '', at: incoming.editedAt },
  };
  function choose(side: Side): void {
    // Read afresh: another tab may have gone on editing.
    const now = read();
    const { text, at } = versions[side];
    if (now.draft === text) return;
    const kept = now.draft ? withSpare(now, { code: now.draft, at: now.editedAt }) : now;
    const spares = kept.spares.filter(({ code }) => code !== text);
    write({ ...kept, spares, draft: text, editedAt: at });
  }
  return [{ ...about, ...versions, choose }];
}

function restoreExercise(id: string, incoming: ExerciseRecord): Difference[] {
  const read = (): ExerciseRecord => readRecord(id);
  const write = (record: ExerciseRecord): void => writeRecord(id, record);
  return restoreDraft(
    { about: { kind: 'lesson', id }, read, write, merge: mergeRecords },
    incoming,
  );
}

function restoreGame(id: string, incoming: GameRecord): Difference[] {
  const read = (): GameRecord => readGame(id) ?? incoming;
  const write = (record: GameRecord): void => writeGame(id, record);

  /** Only the game knows which of two saved values is the better, so the other is set aside. */
  function joinSaved(first: GameRecord, second: GameRecord): Partial<GameRecord> {
    const saved = { ...second.saved, ...first.saved };
    for (const [name, text] of Object.entries(second.saved)) {
      if (text !== saved[name]) keepAside({ key: `${GAME_KEY}${id}/${name}`, text });
    }
    return { saved };
  }

  const merge = (here: GameRecord, file: GameRecord): Merged<GameRecord> =>
    mergeDrafts(here, file, joinSaved);
  return restoreDraft({ about: { kind: 'game', id }, read, write, merge }, incoming);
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
    ...Object.entries(work.games).flatMap(([id, record]) => restoreGame(id, record)),
    ...Object.entries(work.ownRules).flatMap(([course, rules]) =>
      Object.entries(rules).flatMap(([name, code]) => restoreText(storedRule(course, name), code)),
    ),
    ...Object.entries(work.memories).flatMap(([course, text]) => restoreMemory(course, text)),
  ];
  for (const entry of work.setAside) keepAside(entry);
  return differences;
}
