/** Keeps the server's copy of a pupil's work up with this browser's. See docs/live-class.md. */
import * as v from 'valibot';
import { checksum } from '#common/checksum.ts';
import { readEntry, writeEntry } from '../entry.ts';
import { writeRecord } from '../exercise-record.ts';
import { rememberPlace } from '../exercise-work.ts';
import { writeGameMemory } from '../game-memory.ts';
import { writeGame } from '../game-record.ts';
import { readOwnRules, writeOwnRule } from '../own-rules.ts';
import { restoreWork } from '../restore.ts';
import { writeText } from '../store.ts';
import { gatherWork, type Work } from '../work.ts';
import { emptyWork, withChanges, type Changes } from './changes.ts';
import type { KeptWork } from './replies.ts';

const LEDGER_KEY = 'live:ledger';
const SECTIONS = ['lessons', 'games', 'memories', 'ownRules'] as const;

const Sums = v.record(v.string(), v.string());
const LedgerSchema = v.object({
  revision: v.string(),
  /** A checksum of each part of the server's copy, at that revision. */
  held: Sums,
  /** The same of the last save that set off, whose answer may never have come. */
  sent: Sums,
});

type Sums = v.InferOutput<typeof Sums>;
type Ledger = v.InferOutput<typeof LedgerSchema>;

export interface Outgoing {
  base: string;
  changes: Changes;
  sums: Sums;
}

function readLedger(): Ledger {
  return readEntry(LEDGER_KEY, LedgerSchema) ?? { revision: '', held: {}, sent: {} };
}

function sumsOf(work: Work): Sums {
  const parts: [string, unknown][] = SECTIONS.flatMap((section) =>
    Object.entries(work[section]).map(([id, part]): [string, unknown] => [
      `${section}/${id}`,
      part,
    ]),
  );
  parts.push(['place', work.place ?? ''], ['setAside', work.setAside]);
  return Object.fromEntries(parts.map(([key, part]) => [key, checksum(JSON.stringify(part))]));
}

/** The parts of some work whose keys are wanted. */
function pick(work: Work, isWanted: (key: string) => boolean): Changes {
  const sections = SECTIONS.map((section) => [
    section,
    Object.fromEntries(
      Object.entries(work[section]).filter(([id]) => isWanted(`${section}/${id}`)),
    ),
  ]);
  return {
    ...(Object.fromEntries(sections) as Changes),
    place: isWanted('place') ? work.place : undefined,
    setAside: isWanted('setAside') ? work.setAside : undefined,
  };
}

/** For a new pupil, whose copy on the server is not the last one's. */
export function forgetLedger(): void {
  writeText(LEDGER_KEY, undefined);
}

export function knownRevision(): string {
  return readLedger().revision;
}

/** What the server is not known to have, if there is anything. */
export function unsent(): Outgoing | undefined {
  const { revision, held } = readLedger();
  const work = gatherWork();
  const sums = sumsOf(work);
  const deletedGames = Object.keys(held)
    .filter((key) => key.startsWith('games/') && !(key in sums))
    .map((key) => key.slice('games/'.length));
  const isChanged = (key: string): boolean => sums[key] !== held[key];
  if (deletedGames.length === 0 && !Object.keys(sums).some(isChanged)) return undefined;
  return { base: revision, changes: { ...pick(work, isChanged), deletedGames }, sums };
}

export function noteSent({ sums }: Outgoing): void {
  writeEntry(LEDGER_KEY, { ...readLedger(), sent: sums });
}

export function noteSaved({ sums }: Outgoing, revision: string): void {
  writeEntry(LEDGER_KEY, { revision, held: sums, sent: {} });
}

function putInUse({
  place,
  lessons = {},
  games = {},
  memories = {},
  ownRules = {},
}: Changes): void {
  if (place) rememberPlace(place);
  for (const [id, record] of Object.entries(lessons)) writeRecord(id, record);
  for (const [id, game] of Object.entries(games)) writeGame(id, game);
  for (const [course, text] of Object.entries(memories)) writeGameMemory(course, text);
  for (const [course, rules] of Object.entries(ownRules)) {
    readOwnRules(course);
    for (const [name, code] of Object.entries(rules)) writeOwnRule(course, name, code);
  }
}

/**
 * Joins the server's copy to this browser's, by the rules for a work file, so neither loses
 * anything. Where only the server's has changed, its draft is the one left in the editor.
 */
export function takeIn({ work: theirs, revision }: KeptWork): void {
  const { held, sent } = readLedger();
  const ours = gatherWork();
  const [here, there] = [sumsOf(ours), sumsOf(theirs)];
  const isNews = (key: string): boolean =>
    key in there && ![held[key], sent[key], here[key]].includes(there[key]);
  const leads = (key: string): boolean => isNews(key) && here[key] === held[key];
  const merge = (changes: Changes): unknown => restoreWork(withChanges(emptyWork(''), changes));

  putInUse(pick(theirs, leads));
  merge(pick(ours, leads));
  merge(pick(theirs, isNews));
  writeEntry(LEDGER_KEY, { revision, held: there, sent: {} });
}
