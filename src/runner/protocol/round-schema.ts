import * as v from 'valibot';
import { STRIDE } from '#kit/drawing.ts';
import { KIT_LIMITS, MAX_STAGE_SIDE } from '#kit/limits.ts';
import { KEYS } from '#kit/names.ts';
import { between, count, note, printed, programFault } from './reply-schemas.ts';
import type { RoundReply } from './round.ts';
import { listOf, shortText } from './scene-schema.ts';
import { traceSchema, valueSchema, type Value } from './trace.ts';

const MOST_SHAPES = KIT_LIMITS.shapes + 1;
const MAX_VARIABLES_CHARACTERS = 2_000_000;

const side = between(1, MAX_STAGE_SIDE);
const drawing = v.object({
  width: side,
  height: side,
  // Any numbers will do: the canvas passes over those that make no sense.
  shapes: v.custom<Float32Array>(
    (shapes) => ArrayBuffer.isView(shapes) && shapes.byteLength <= MOST_SHAPES * STRIDE * 4,
  ),
  strings: listOf(shortText, 2 * MOST_SHAPES),
});

const saved = v.pipe(
  v.record(v.string(), v.string()),
  v.maxEntries(KIT_LIMITS.savedNames),
  v.check((values) => Object.entries(values).flat().join('').length <= KIT_LIMITS.savedCharacters),
);

export const roundReplySchema: v.GenericSchema<unknown, RoundReply> = v.variant('kind', [
  v.object({
    kind: v.literal('played'),
    at: count,
    drawing,
    variables: v.pipe(v.string(), v.maxLength(MAX_VARIABLES_CHARACTERS)),
    sounds: listOf(note, KIT_LIMITS.notes),
    printed,
    keys: listOf(v.picklist(KEYS), KEYS.length),
    saved: v.optional(saved),
    isStill: v.boolean(),
    fault: v.optional(programFault),
  }),
  v.object({ kind: v.literal('trail'), drawing }),
  v.object({ kind: v.literal('trace'), trace: traceSchema }),
  v.object({ kind: v.literal('too-slow'), reached: count }),
  v.object({ kind: v.literal('no-copy') }),
]);

const variablesSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(v.tuple([shortText, valueSchema])),
);

/** Each top-level variable's name and value. */
export function readVariables(json: string): [string, Value][] {
  const variables = v.safeParse(variablesSchema, json);
  return variables.success ? variables.output : [];
}
