import * as v from 'valibot';
import { moveAside } from './set-aside.ts';
import { readText, writeText } from './store.ts';

const VERSION = 1;
const Versioned = v.object({ version: v.literal(VERSION) });

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** An entry that is damaged, or comes from a newer version, is set aside and reads as missing. */
export function readEntry<Entry>(
  key: string,
  schema: v.GenericSchema<unknown, Entry>,
): Entry | undefined {
  const text = readText(key);
  if (text === undefined) return undefined;
  const data = parseJson(text);
  const entry = v.safeParse(schema, data, { abortEarly: true });
  if (entry.success && v.is(Versioned, data)) return entry.output;
  moveAside({ key, text });
  return undefined;
}

function entryText(entry: object): string {
  return JSON.stringify({ version: VERSION, ...entry });
}

export function writeEntry(key: string, entry: object): void {
  writeText(key, entryText(entry));
}
