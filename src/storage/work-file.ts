import * as v from 'valibot';
import { isLargerThan, MAX_ENTRIES, MAX_WORK_FILE_BYTES } from '#common/limits.ts';
import { parseJson } from './entry.ts';
import { EXERCISE_KEY, ExerciseRecordSchema } from './exercise-record.ts';
import { GAME_KEY, GameRecordSchema } from './game-record.ts';
import { refuse, type Reading } from './reading.ts';
import { tidyName } from './tidy-name.ts';
import { isGarbled, readTextFile, type Encoding } from './text-file.ts';
import { WORK_FILE_PROBLEMS as PROBLEMS } from './work-file-problems.ts';
import type { Work } from './work.ts';
import { unwrap } from './wrapped-json.ts';

const FORMAT = 'tiny-game-lab-work';
const VERSION = 2;

/** `damaged` names the lessons and games that could not be read. They are among the work's set-aside text. */
export type WorkFileReading = Reading<{ work: Work; savedAt?: number; damaged: string[] }>;

const Heading = v.object({ format: v.literal(FORMAT), version: v.number() });
const Texts = v.record(v.string(), v.string());
const Contents = v.object({
  version: v.picklist([1, VERSION]),
  name: v.string(),
  savedAt: v.optional(v.string(), ''),
  place: v.optional(v.string()),
  lessons: v.record(v.string(), v.unknown()),
  // Version 1 has none.
  games: v.optional(v.record(v.string(), v.unknown()), () => ({})),
  memories: v.optional(Texts, () => ({})),
  ownRules: v.optional(v.record(v.string(), Texts), () => ({})),
  setAside: v.optional(v.array(v.object({ key: v.string(), text: v.string() })), () => []),
});

type Contents = v.InferOutput<typeof Contents>;

/** It reads the same whichever encoding Notepad saves it in. */
export function asciiJson(value: unknown): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, undefined, 1).replace(/[\u007f-\uffff]/g, escape);
}

export function workFileText(work: Work, now: Date): string {
  const file = { format: FORMAT, version: VERSION, savedAt: now.toISOString(), ...work };
  return `${asciiJson(file)}\n`;
}

/** Such as 2026-09-01, by this PC's own time. */
export function dayOf(time: Date): string {
  return [time.getFullYear(), time.getMonth() + 1, time.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
}

export function workFileName(name: string, now: Date): string {
  return `${[name, 'tiny-game-lab', dayOf(now)].filter(Boolean).join('-')}.json`;
}

export function countEntries(work: Omit<Contents, 'version' | 'savedAt'>): number {
  const { lessons, games, memories, ownRules, setAside } = work;
  const parts = [lessons, games, memories, ownRules, setAside, ...Object.values(ownRules)];
  return parts.reduce((sum, part) => sum + Object.keys(part).length, 0);
}

function readContents(contents: Contents): WorkFileReading {
  const { name, place, memories, ownRules, setAside } = contents;
  if (countEntries(contents) > MAX_ENTRIES) return refuse(PROBLEMS.tooManyEntries);

  const damaged: string[] = [];
  function readAll<Kept>(
    records: Record<string, unknown>,
    schema: v.GenericSchema<unknown, Kept>,
    key: string,
  ): Record<string, Kept> {
    const sound: Record<string, Kept> = {};
    for (const [id, entry] of Object.entries(records)) {
      const record = v.safeParse(schema, entry, { abortEarly: true });
      if (record.success) {
        sound[id] = record.output;
      } else {
        damaged.push(id);
        setAside.push({ key: key + id, text: JSON.stringify(entry) });
      }
    }
    return sound;
  }
  const lessons = readAll(contents.lessons, ExerciseRecordSchema, EXERCISE_KEY);
  const games = readAll(contents.games, GameRecordSchema, GAME_KEY);
  const work: Work = { name: tidyName(name), place, lessons, games, memories, ownRules, setAside };
  return { ok: true, work, savedAt: Date.parse(contents.savedAt) || undefined, damaged };
}

export function parseWorkFile(text: string): WorkFileReading {
  if (isLargerThan(text, MAX_WORK_FILE_BYTES)) return refuse(PROBLEMS.tooLarge);
  if (text.trim() === '') return refuse(PROBLEMS.empty);
  if (/^(PK\p{Cc}{2}|Rar!|\{\\rtf)/u.test(text)) return refuse(PROBLEMS.archive);

  const { json, exact } =
    parseJson(text) === undefined ? unwrap(text) : { json: text, exact: true };
  const data = parseJson(json);
  if (!v.is(Heading, data)) {
    const marks = text.split(FORMAT, 3).length - 1;
    if (marks > 1 && data === undefined) return refuse(PROBLEMS.several);
    const seemsOurs = marks > 0 || text.includes('"sawSolution"');
    return refuse(seemsOurs ? PROBLEMS.damaged : PROBLEMS.foreign);
  }
  if (data.version > VERSION) return refuse(PROBLEMS.newer);
  if (!exact) return refuse(PROBLEMS.brokenLines);
  const contents = v.safeParse(Contents, data, { abortEarly: true });
  try {
    return contents.success ? readContents(contents.output) : refuse(PROBLEMS.damaged);
  } catch {
    // A damaged entry can be nested too deeply to write out again.
    return refuse(PROBLEMS.damaged);
  }
}

/** A file with letters that are not UTF-8 is refused, until its owner names the encoding. */
export async function readWorkFile(file: File, encoding?: Encoding): Promise<WorkFileReading> {
  const reading = await readTextFile(file, MAX_WORK_FILE_BYTES, encoding);
  if (!reading.ok) return reading;
  const { text } = reading;
  const garbled = !encoding && isGarbled(text) && text.replaceAll('\0', '').includes(`"${FORMAT}"`);
  return garbled ? refuse(PROBLEMS.encoding) : parseWorkFile(text);
}

export function needsEncoding(reading: WorkFileReading): boolean {
  return !reading.ok && reading.problem === PROBLEMS.encoding;
}
