import * as v from 'valibot';
import { shorten } from '#common/values.ts';
import { KIT_LIMITS, type KitLimit } from '#kit/limits.ts';
import type { Clue, Fault } from './fault.ts';
import type { Method, Output } from './messages.ts';
import { MAX_LOG_LINES } from './printed.ts';
import {
  finite,
  label,
  listOf,
  pictureSchema,
  sceneSchema,
  shortText,
  words,
} from './scene-schema.ts';
import { traceSchema } from './trace.ts';

const MAX_STATE_CHARACTERS = 200_000;

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
/** Text that the reader's code chose, such as an error's message. */
const theirText = v.pipe(v.string(), v.transform(shorten));
const stateText = v.pipe(v.string(), v.maxLength(MAX_STATE_CHARACTERS));

const clue: v.GenericSchema<unknown, Clue> = v.variant('kind', [
  v.object({
    kind: v.picklist(['past-end', 'fraction-index']),
    line: count,
    array: theirText,
    index: v.union([v.number(), v.nan()]),
    length: count,
  }),
  v.object({ kind: v.literal('not-a-number'), line: count }),
]);

const where = { line: v.optional(count), clues: v.optional(listOf(clue, 100)) };
const fault: v.GenericSchema<unknown, Fault> = v.variant('kind', [
  v.object({ ...where, kind: v.literal('throw'), name: theirText, message: theirText }),
  v.object({
    ...where,
    kind: v.picklist(['endless-loop', 'endless-recursion']),
    limit: v.picklist(['steps', 'time', 'stack']),
  }),
  v.object({ ...where, kind: v.literal('missing-function') }),
  v.object({
    ...where,
    kind: v.literal('bad-call'),
    name: theirText,
    parameters: listOf(theirText, 20),
    count,
    index: count,
    path: theirText,
    wanted: words,
    got: theirText,
  }),
  v.object({
    ...where,
    kind: v.literal('malformed'),
    path: theirText,
    wanted: words,
    got: theirText,
  }),
  v.object({ ...where, kind: v.literal('unplayable'), message: theirText }),
]);

export const programFault = v.union([
  fault,
  v.object({
    kind: v.literal('limit'),
    limit: v.picklist(Object.keys(KIT_LIMITS) as KitLimit[]),
    line: v.optional(count),
  }),
]);

const failure = v.optional(v.object({ rule: shortText, call: count, fault }));

export const printed = v.object({
  lines: listOf(v.object({ line: count, text: theirText }), MAX_LOG_LINES),
  dropped: count,
});

const report = v.object({
  index: count,
  message: v.optional(words),
  mistake: v.optional(shortText),
  proven: v.optional(v.boolean()),
  carriesOver: v.optional(v.boolean()),
  fault: v.optional(programFault),
  clues: listOf(clue, 100),
  // A picture that cannot be drawn gives way to the panel's text.
  panels: listOf(
    v.object({ label, text: label, picture: v.fallback(v.optional(pictureSchema), undefined) }),
    6,
  ),
  printed,
  traceable: v.boolean(),
});

export const between = (least: number, most: number): v.GenericSchema<unknown, number> =>
  v.pipe(finite, v.minValue(least), v.maxValue(most));
export const note = v.object({
  pitch: between(0, 127),
  at: between(0, 10),
  seconds: between(0, 10),
  wave: v.picklist(['sine', 'triangle', 'square']),
});

/** Code from links and pupils' files runs in the worker, so nothing it sends is taken on trust. */
export const REPLIES: { [Name in Method]: v.GenericSchema<unknown, Output<Name>> } = {
  load: v.object({ failure }),
  warmUp: v.object({ scene: v.optional(sceneSchema) }),
  seal: v.object({}),
  check: v.object({
    passed: v.boolean(),
    checks: listOf(
      v.object({ about: words, mark: v.picklist(['passed', 'failed', 'skipped']) }),
      40,
    ),
    report,
  }),
  report,
  sift: listOf(v.picklist(['none', 'slim', 'good']), 1000),
  play: v.object({
    moments: listOf(v.object({ state: stateText, wrong: v.boolean() }), 10_000),
    scene: v.optional(sceneSchema),
    sounds: v.fallback(listOf(note, 64), []),
    printed,
    over: v.boolean(),
    memory: v.optional(stateText),
    failure,
  }),
  trace: v.object({ trace: v.optional(traceSchema) }),
  round: v.unknown(),
};
