import { EXERCISE_KEY, readRecord, type ExerciseRecord } from './exercise-record.ts';
import { lastPlace } from './exercise-work.ts';
import { MEMORY_KEY, readGameMemory } from './game-memory.ts';
import { GAME_KEY, readGame, type GameRecord } from './game-record.ts';
import { signOut } from './live/membership.ts';
import { announceNextPupil } from './next-pupil.ts';
import { readOwnRules, RULES_KEY } from './own-rules.ts';
import { listSetAside, type SetAside } from './set-aside.ts';
import { SETTING_KEY } from './settings.ts';
import { keysUnder, readText, removeAllExcept, writeText } from './store.ts';
import { tidyName } from './tidy-name.ts';

/** All that one reader has made. */
export interface Work {
  name: string;
  place?: string;
  /** By exercise id, including ids that this version of the site does not have. */
  lessons: Record<string, ExerciseRecord>;
  /** Made in the studio, by id. */
  games: Record<string, GameRecord>;
  /** By course. */
  memories: Record<string, string>;
  /** By course, then by the rule's name. */
  ownRules: Record<string, Record<string, string>>;
  setAside: SetAside[];
}

export function readName(): string {
  return tidyName(readText('name') ?? '');
}

export function writeName(name: string): void {
  writeText('name', tidyName(name) || undefined);
}

function gather<Value>(
  start: string,
  read: (id: string) => Value | undefined,
): Record<string, Value> {
  const entries = keysUnder(start).flatMap((key) => {
    const id = key.slice(start.length);
    const value = read(id);
    // Reading a damaged entry moves it away.
    return value === undefined || readText(key) === undefined ? [] : [[id, value] as const];
  });
  return Object.fromEntries(entries);
}

export function gatherWork(): Work {
  return {
    name: readName(),
    place: lastPlace(),
    lessons: gather(EXERCISE_KEY, readRecord),
    games: gather(GAME_KEY, readGame),
    memories: gather(MEMORY_KEY, readGameMemory),
    ownRules: gather(RULES_KEY, readOwnRules),
    // Last, to include what the lines above have just set aside.
    setAside: listSetAside(),
  };
}

export function isEmpty({ lessons, games, memories, ownRules, setAside }: Work): boolean {
  return [lessons, games, memories, ownRules, setAside].every(
    (part) => Object.keys(part).length === 0,
  );
}

/** Makes the PC ready for the next pupil. */
export function clearWork(): void {
  // First, or another tab could tell a live class that the games had been deleted.
  signOut();
  removeAllExcept(SETTING_KEY);
  announceNextPupil();
}
