import { clamp } from '#common/clamp.ts';
import type { Point } from '#games/engine/types.ts';
import { KINDS, shapesOf, type Drawing, type KitShape } from '#kit/drawing.ts';
import { boxOf, type Measure } from '#kit/shape-box.ts';

/** A thin shape can be missed by this much. */
const REACH = 3;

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
