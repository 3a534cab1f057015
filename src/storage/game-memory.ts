import * as v from 'valibot';
import { readEntry, writeEntry } from './entry.ts';

export const MEMORY_KEY = 'memory:';
const MemorySchema = v.object({ text: v.string() });

/** A game's best score or saved position, in a form that only the game understands. */
export function readGameMemory(course: string): string | undefined {
  return readEntry(MEMORY_KEY + course, MemorySchema)?.text;
}

export function writeGameMemory(course: string, text: string): void {
  writeEntry(MEMORY_KEY + course, { text });
}
