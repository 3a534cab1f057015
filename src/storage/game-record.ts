import * as v from 'valibot';
import { DraftRecordSchema } from './draft-record.ts';
import { readEntry, writeEntry } from './entry.ts';
import { tidyName } from './tidy-name.ts';

/** A picture is put in an `<img>`, so it may be nothing but the bytes of a small image. */
const PICTURE = /^data:image\/(png|jpeg);base64,[\w+/=]{1,30000}$/;

export const GameRecordSchema = v.object({
  title: v.pipe(v.string(), v.transform(tidyName)),
  ...DraftRecordSchema.entries,
  /** The stage as it last looked. */
  picture: v.fallback(v.optional(v.pipe(v.string(), v.regex(PICTURE))), undefined),
  /** What the game's own `save` has kept: JSON, by name. */
  saved: v.optional(
    v.record(v.string(), v.pipe(v.string(), v.parseJson(), v.stringifyJson())),
    () => ({}),
  ),
});

export type GameRecord = v.InferOutput<typeof GameRecordSchema>;

/** The stored key is `game:` and then the game's id. */
export const GAME_KEY = 'game:';

export function emptyGame(title: string): GameRecord {
  return { title, editedAt: 0, history: [], spares: [], saved: {} };
}

export function readGame(id: string): GameRecord | undefined {
  return readEntry(GAME_KEY + id, GameRecordSchema);
}

export function writeGame(id: string, record: GameRecord): void {
  writeEntry(GAME_KEY + id, record);
}
