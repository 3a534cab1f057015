import { clamp } from '#common/clamp.ts';
import type { Box } from '#games/engine/scene.ts';
import type { Point } from '#games/engine/types.ts';
import { KINDS, shapesOf, type Drawing, type KitShape } from '#kit/drawing.ts';
import { rowsOf, sizeOf } from '#kit/sprite.ts';

/** A thin shape can be missed by this much. */
const REACH = 3;

/** How wide some text is, at that size. */
export type Measure = (text: string, size: number) => number;

function span(x1: number, y1: number, x2: number, y2: number): Box {
  const [x, y] = [Math.min(x1, x2), Math.min(y1, y2)];
  return { x, y, width: Math.abs(x2 - x1), height: Math.abs(y2 - y1) };
}

export function boxOf({ kind, x, y, a, b, text }: KitShape, measure: Measure): Box {
  if (kind === KINDS.circle) return span(x - a, y - a, x + a, y + a);
  if (kind === KINDS.line) return span(x, y, a, b);
  if (kind === KINDS.text) {
    const width = measure(text, a);
    return { x: x - (b * width) / 2, y, width, height: a };
  }
  if (kind !== KINDS.sprite) return span(x, y, x + a, y + b);
  const { width, height } = sizeOf(rowsOf(text));
  return span(x, y, x + width * a, y + height * a);
}

function covers(shape: KitShape, { x, y }: Point, measure: Measure): boolean {
  const [across, down] = [x - shape.x, y - shape.y];
  if (shape.kind === KINDS.circle) {
    return shape.a > 0 && Math.hypot(across, down) <= Math.max(shape.a, REACH);
  }
  if (shape.kind === KINDS.line) {
    const [dx, dy] = [shape.a - shape.x, shape.b - shape.y];
    const along = clamp((across * dx + down * dy) / (dx * dx + dy * dy) || 0, 0, 1);
    return Math.hypot(across - along * dx, down - along * dy) <= Math.max(shape.c / 2, REACH);
  }
  const box = boxOf(shape, measure);
  const isWithin = (offset: number, length: number): boolean =>
    Math.abs(offset - length / 2) <= Math.max(length / 2, REACH);
  return isWithin(x - box.x, box.width) && isWithin(y - box.y, box.height);
}

/** The topmost shape at a point. */
export function shapeUnder(drawing: Drawing, point: Point, measure: Measure): KitShape | undefined {
  return shapesOf(drawing)
    .reverse()
    .find((shape) => covers(shape, point, measure));
}
