import type { Drawn } from '#authoring/program.ts';
import { centreOf, contains } from '#games/engine/draw.ts';
import type { Box } from '#games/engine/scene.ts';
import type { Point } from '#games/engine/types.ts';
import { asRgb } from '#kit/colours.ts';
import { KINDS, shapesOf, type Drawing, type KitShape } from '#kit/drawing.ts';
import { rowsOf, sizeOf } from '#kit/sprite.ts';

const NAMES = Object.keys(KINDS) as Drawn['kind'][];

function between(x1: number, y1: number, x2: number, y2: number): Box {
  const [width, height] = [Math.abs(x2 - x1), Math.abs(y2 - y1)];
  return { x: Math.min(x1, x2), y: Math.min(y1, y2), width, height };
}

function boxOf({ kind, x, y, a, b, text }: KitShape): Box {
  if (kind === KINDS.line) return between(x, y, a, b);
  if (kind === KINDS.text) return between(x, y, x, y + a);
  if (kind === KINDS.circle) return between(x - a, y - a, x + a, y + a);
  if (kind !== KINDS.sprite) return between(x, y, x + a, y + b);
  const { width, height } = sizeOf(rowsOf(text));
  return between(x, y, x + width * a, y + height * a);
}

function leavesNoMark({ kind, a, b }: KitShape): boolean {
  if (kind === KINDS.line) return false;
  return kind === KINDS.rect ? a === 0 || b === 0 : a <= 0;
}

/** A frame's shapes, as a check sees them. */
export function drawnIn(drawing: Drawing): Drawn[] {
  return shapesOf(drawing)
    .filter((shape) => shape.kind !== KINDS.background && !leavesNoMark(shape))
    .map((shape) => {
      const { kind, colour, text } = shape;
      const box = boxOf(shape);
      return { ...box, kind: NAMES[kind], centre: centreOf(box), colour: asRgb(colour), text };
    });
}

export function colourAt(shapes: KitShape[], point: Point): string {
  const topmost = shapes.findLast((shape) => {
    const { kind, x, y, a } = shape;
    if (kind === KINDS.circle) return Math.hypot(point.x - x, point.y - y) < a;
    return (kind === KINDS.rect || kind === KINDS.background) && contains(boxOf(shape), point);
  });
  return asRgb(topmost?.colour ?? 'white');
}
