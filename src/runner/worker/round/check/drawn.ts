import type { Drawn } from '#authoring/program.ts';
import { centreOf, contains } from '#games/engine/draw.ts';
import type { Point } from '#games/engine/types.ts';
import { asRgb } from '#kit/colours.ts';
import { KINDS, shapesOf, type Drawing, type KitShape } from '#kit/drawing.ts';
import { boxOf, type Measure } from '#kit/shape-box.ts';

const NAMES = Object.keys(KINDS) as Drawn['kind'][];

/** A worker has no fonts, so text is only the point that it is drawn from. */
const noWidth: Measure = () => 0;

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
      const box = boxOf(shape, noWidth);
      return { ...box, kind: NAMES[kind], centre: centreOf(box), colour: asRgb(colour), text };
    });
}

export function colourAt(shapes: KitShape[], point: Point): string {
  const topmost = [...shapes].reverse().find((shape) => {
    const { kind, x, y, a } = shape;
    if (kind === KINDS.circle) return Math.hypot(point.x - x, point.y - y) < a;
    return (
      (kind === KINDS.rect || kind === KINDS.background) && contains(boxOf(shape, noWidth), point)
    );
  });
  return asRgb(topmost?.colour ?? 'white');
}
