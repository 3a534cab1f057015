import * as v from 'valibot';
import { TRACE_LIMITS } from './trace-limits.ts';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const finite = v.pipe(v.number(), v.finite());
const text = v.pipe(v.string(), v.maxLength(TRACE_LIMITS.text));

function upTo<Item extends v.GenericSchema>(
  most: number,
  item: Item,
): v.GenericSchema<v.InferInput<Item>[], v.InferOutput<Item>[]> {
  return v.pipe(v.array(item), v.maxLength(most));
}

/** A value as it is drawn. `length` is the real one, where only the start is kept. */
export const valueSchema = v.variant('kind', [
  v.object({ kind: v.literal('plain'), text }),
  v.object({ kind: v.literal('list'), items: upTo(TRACE_LIMITS.items, text), length: count }),
  v.object({
    kind: v.literal('grid'),
    rows: upTo(TRACE_LIMITS.side, upTo(TRACE_LIMITS.side, text)),
    partial: v.boolean(),
  }),
]);

/** An item that a step read or wrote. `at` is [index], [row] or [row, col], and may lie outside. */
const touchSchema = v.object({
  variable: count,
  at: upTo(2, finite),
  write: v.boolean(),
});

/** Pairs of a place in `names` and a place in `values`. */
const variablesSchema = upTo(TRACE_LIMITS.variables, v.tuple([count, count]));

/** How things stand just after one line has run. */
const stepSchema = v.object({
  line: count,
  kind: v.picklist(['call', 'do', 'if', 'loop', 'return', 'end', 'fault']),
  /** What the condition of an `if` or a loop came to. */
  answer: v.optional(v.boolean()),
  /** What a `return` handed back, as a place in `values`. */
  result: v.optional(count),
  /** What each index in the line came to, and the columns where it is written. */
  indexes: upTo(TRACE_LIMITS.touches, v.object({ from: count, to: count, index: finite })),
  variables: variablesSchema,
  touches: upTo(TRACE_LIMITS.touches, touchSchema),
});

const traceShape = v.object({
  steps: upTo(TRACE_LIMITS.steps, stepSchema),
  /** One for each variable. Two variables may have the same name. */
  names: v.array(text),
  /** Each different value once, so a grid that stays the same costs nothing. */
  values: v.array(valueSchema),
  /** Whether the call went on after the last step. */
  cut: v.boolean(),
  /** What the call returned (named ''), then each array in it ('.well'). A fault has none. */
  result: v.optional(variablesSchema),
});

export type Trace = v.InferOutput<typeof traceShape>;
export type Step = Trace['steps'][number];
export type Touch = Step['touches'][number];
export type Value = Trace['values'][number];

function pointsOnlyAtItself({ steps, names, values, result }: Trace): boolean {
  const isValue = (place?: number): boolean => place === undefined || place < values.length;
  const areKnown = (variables: Step['variables'] = []): boolean =>
    variables.every(([name, value]) => name < names.length && isValue(value));
  return (
    areKnown(result) && steps.every((step) => isValue(step.result) && areKnown(step.variables))
  );
}

export const traceSchema = v.pipe(traceShape, v.check(pointsOnlyAtItself));
