import * as v from 'valibot';
import { paletteFor, type Colour } from '#common/palette.ts';
import { isRecord } from '#common/values.ts';
import type { Control, Picture, Scene, Shape } from '#games/engine/scene.ts';

const MAX_SHAPES = 20_000;
const MAX_POINTS = 2000;
const MAX_TEXT = 5000;

export const finite = v.pipe(v.number(), v.finite());
export const shortText = v.pipe(v.string(), v.maxLength(MAX_TEXT));
export const words = v.object({ en: shortText, zh: shortText });
export const label = v.union([shortText, words]);

export function listOf<Item extends v.GenericSchema>(
  item: Item,
  limit: number,
): v.GenericSchema<unknown, v.InferOutput<Item>[]> {
  const short = (list: unknown): boolean => Array.isArray(list) && list.length <= limit;
  return v.pipe(v.custom<v.InferInput<Item>[]>(short), v.array(item));
}

const COLOUR_NAMES = new Set(Object.keys(paletteFor('light')));
/** Only numbers go between the brackets, so that a colour can fetch nothing. */
const WRITTEN_OUT = /^(#[\da-f]+|(rgba?|hsla?|hwb|(ok)?(lab|lch))\([-+.\w%,/\s]*\))$/;

const isColour = (value: unknown): value is Colour =>
  typeof value === 'string' && (COLOUR_NAMES.has(value) || WRITTEN_OUT.test(value));
const isMeasure = (value: unknown): boolean => value === undefined || Number.isFinite(value);
const isPoint = (value: unknown): boolean =>
  isRecord(value) && Number.isFinite(value.x) && Number.isFinite(value.y);

// Written out by hand because it runs on every shape of every frame.
function isShape(shape: unknown): shape is Shape {
  if (!isRecord(shape)) return false;
  if (shape.fill !== undefined && !isColour(shape.fill)) return false;
  if (shape.stroke !== undefined && !isColour(shape.stroke)) return false;
  if (!isMeasure(shape.lineWidth) || !isMeasure(shape.dash) || !isMeasure(shape.opacity)) {
    return false;
  }
  switch (shape.kind) {
    case 'rect': {
      const sized = Number.isFinite(shape.width) && Number.isFinite(shape.height);
      return isPoint(shape) && sized && isMeasure(shape.radius) && isMeasure(shape.angle);
    }
    case 'circle':
      return isPoint(shape) && Number.isFinite(shape.radius);
    case 'line': {
      const { points } = shape;
      return Array.isArray(points) && points.length <= MAX_POINTS && points.every(isPoint);
    }
    case 'text': {
      const aligned = [undefined, 'left', 'center', 'right'].some((side) => side === shape.align);
      return isPoint(shape) && Number.isFinite(shape.size) && aligned && v.is(label, shape.text);
    }
    default:
      return false;
  }
}

// A shape that a scene repeats is the same object, and was looked at when it first came.
const accepted = new WeakSet<Shape>();

function isAccepted(shape: Shape): boolean {
  if (accepted.has(shape)) return true;
  if (!isShape(shape)) return false;
  accepted.add(shape);
  return true;
}

const side = v.pipe(finite, v.gtValue(0));
const pictureFields = {
  width: side,
  height: side,
  shapes: v.custom<Shape[]>(
    (shapes) =>
      Array.isArray(shapes) && shapes.length <= MAX_SHAPES && Array.from(shapes).every(isAccepted),
  ),
};

export const pictureSchema: v.GenericSchema<unknown, Picture> = v.object(pictureFields);

const common = { label, disabled: v.optional(v.boolean()) };
const field = { ...common, name: shortText };
const range = { value: finite, min: finite, max: finite, step: finite };
const control: v.GenericSchema<unknown, Control> = v.variant('kind', [
  v.object({
    ...common,
    kind: v.literal('button'),
    key: shortText,
    primary: v.optional(v.boolean()),
  }),
  v.object({ ...field, kind: v.literal('slider'), ...range }),
  v.object({
    ...field,
    kind: v.literal('choice'),
    value: shortText,
    options: listOf(v.object({ value: shortText, label }), 50),
  }),
  v.object({ ...field, kind: v.literal('text'), value: shortText }),
  v.object({
    ...field,
    kind: v.literal('file'),
    value: v.string(),
    fileName: v.pipe(shortText, v.endsWith('.txt')),
  }),
]);

const lessonId = v.pipe(shortText, v.regex(/^[a-z-]+\/[a-z-]+$/));

export const sceneSchema: v.GenericSchema<unknown, Scene> = v.object({
  ...pictureFields,
  status: v.object({
    phase: v.picklist(['playing', 'won', 'lost']),
    resting: v.boolean(),
    description: words,
    counters: v.optional(listOf(v.object({ label, value: label }), 30)),
    message: v.optional(v.object({ ...words.entries, lesson: v.optional(lessonId) })),
    log: v.optional(listOf(words, 200)),
    controls: v.optional(listOf(control, 30)),
  }),
});
