import * as v from 'valibot';
import { scoreIn } from '#common/score-in.ts';
import { readEntry, writeEntry } from './entry.ts';

export const MEMORY_KEY = 'memory:';
const MemorySchema = v.object({ text: v.string() });

/** The games whose memory is a best score, and how to pick the better of two. */
const BETTER_SCORE = new Map([
  ['blocks', Math.max],
  ['snake', Math.max],
  ['puzzle', Math.min],
]);

export function remembersBest(course: string): boolean {
  return BETTER_SCORE.has(course);
}

/** Whether one memory holds a better score than another. A saved position holds none. */
export function beats(course: string, memory?: string, other?: string): boolean {
  const [better, score, rival] = [BETTER_SCORE.get(course), scoreIn(memory), scoreIn(other)];
  return !!better && !!score && (!rival || better(score, rival) !== rival);
}

/** Each saved game file has rules of its own, and so a memory of its own. */
function keyOf(course: string, fileId?: number): string {
  return fileId === undefined ? MEMORY_KEY + course : `file-memory:${course}:${fileId}`;
}

/** A game's best score or saved position. */
export function readGameMemory(course: string, fileId?: number): string | undefined {
  return readEntry(keyOf(course, fileId), MemorySchema)?.text;
}

/** A best score is replaced only by a better one. */
export function writeGameMemory(course: string, text: string, fileId?: number): void {
  if (remembersBest(course) && !beats(course, text, readGameMemory(course, fileId))) return;
  writeEntry(keyOf(course, fileId), { text });
}
