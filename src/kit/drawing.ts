/**
 * One frame of a program. It may have 10,000 shapes and cross from the worker 60 times a second,
 * so the shapes are packed as numbers, `STRIDE` to each.
 */
export interface Drawing {
  width: number;
  height: number;
  shapes: Float32Array;
  /** The colours, texts and art that the shapes point to. */
  strings: string[];
}

export const KINDS = { background: 0, rect: 1, circle: 2, line: 3, text: 4, sprite: 5 };

/**
 * Where each field is among a shape's numbers. After x and y come:
 *
 *   background, rect   a: width    b: height
 *   circle             a: radius
 *   line               a: x2       b: y2       c: thickness
 *   text               a: size     b: its place in ALIGNS
 *   sprite             a: scale
 */
export const FIELDS = { kind: 0, line: 1, x: 2, y: 3, a: 4, b: 5, c: 6, colour: 7, text: 8 };
export const STRIDE = 9;

export const ALIGNS = ['left', 'center', 'right'] as const;
export const STAGE_SIZE = { width: 480, height: 360 };
export const BLANK_DRAWING: Drawing = { ...STAGE_SIZE, shapes: new Float32Array(), strings: [] };

export interface KitShape extends Record<'kind' | 'line' | 'x' | 'y' | 'a' | 'b' | 'c', number> {
  colour: string;
  text: string;
}

export function shapeCount({ shapes }: Drawing): number {
  return Math.floor(shapes.length / STRIDE);
}

export function shapeAt({ shapes, strings }: Drawing, index: number): KitShape {
  const at = index * STRIDE;
  return {
    kind: shapes[at + FIELDS.kind],
    line: shapes[at + FIELDS.line],
    x: shapes[at + FIELDS.x],
    y: shapes[at + FIELDS.y],
    a: shapes[at + FIELDS.a],
    b: shapes[at + FIELDS.b],
    c: shapes[at + FIELDS.c],
    colour: strings[shapes[at + FIELDS.colour]] ?? '',
    text: strings[shapes[at + FIELDS.text]] ?? '',
  };
}

/** In the order of painting. */
export function shapesOf(drawing: Drawing): KitShape[] {
  return Array.from({ length: shapeCount(drawing) }, (_, index) => shapeAt(drawing, index));
}

/** All that the frame writes, in order. */
export function textsOf(drawing: Drawing): string[] {
  const texts: string[] = [];
  for (let index = 0; index < shapeCount(drawing); index++) {
    const isText = drawing.shapes[index * STRIDE + FIELDS.kind] === KINDS.text;
    if (isText) texts.push(shapeAt(drawing, index).text);
  }
  return texts;
}
