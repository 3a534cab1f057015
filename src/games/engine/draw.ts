import type { Colour, Hue } from '#common/palette.ts';
import type { Label } from '#common/words.ts';
import type { Box, Circle, Line, Paint, Picture, Rect, Shape, Text } from './scene.ts';
import type { Point } from './types.ts';

export function rect(box: Box, style: Omit<Rect, 'kind' | keyof Box>): Rect {
  return { kind: 'rect', x: box.x, y: box.y, width: box.width, height: box.height, ...style };
}

export function circle(centre: Point, radius: number, paint: Paint): Circle {
  return { kind: 'circle', x: centre.x, y: centre.y, radius, ...paint };
}

export function line(points: Point[], paint: Paint): Line {
  return { kind: 'line', points, ...paint };
}

export function polygon(points: Point[], paint: Paint): Line {
  return { kind: 'line', points, closed: true, ...paint };
}

export function text(
  label: Label,
  at: Point,
  style: Omit<Text, 'kind' | 'text' | 'x' | 'y'>,
): Text {
  return { kind: 'text', text: label, x: at.x, y: at.y, ...style };
}

export function centreOf(box: Box): Point {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** A box made smaller on every side, or larger when `by` is negative. */
export function inset(box: Box, by: number): Box {
  return { x: box.x + by, y: box.y + by, width: box.width - 2 * by, height: box.height - 2 * by };
}

export function contains(box: Box, point: Point): boolean {
  const across = point.x >= box.x && point.x < box.x + box.width;
  return across && point.y >= box.y && point.y < box.y + box.height;
}

/** A chunky tile with a darker lower edge, and a label if it has one. */
export function tile(box: Box, hue: Hue, label?: Label, paint: Paint = {}): Shape[] {
  const side = Math.min(box.width, box.height);
  const radius = side * 0.2;
  const face = { ...box, height: box.height - side * 0.1 };
  const part = (name: string): Paint => ({ ...paint, id: paint.id && `${paint.id}-${name}` });
  const shapes: Shape[] = [
    rect(box, { ...part('edge'), fill: `${hue}-deep`, radius }),
    rect(face, { ...part('face'), fill: hue, radius }),
  ];
  if (label === undefined) return shapes;
  const style = { ...part('label'), fill: 'black', size: side * 0.5, bold: true } as const;
  return [...shapes, text(label, centreOf(face), style)];
}

/** Points along a bow from one place to another. `bend` is how far it swings to the left. */
export function bow(from: Point, to: Point, bend: number): Point[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy) || 1;
  return Array.from({ length: 17 }, (_, index) => {
    const along = index / 16;
    const aside = (4 * along * (1 - along) * bend) / length;
    return { x: from.x + dx * along + dy * aside, y: from.y + dy * along - dx * aside };
  });
}

/** A line through the points, with a head at the last one. */
export function arrow(points: Point[], colour: Colour, lineWidth = 2.5): Shape[] {
  const [before, tip] = points.slice(-2);
  const heading = Math.atan2(tip.y - before.y, tip.x - before.x);
  const barb = (turn: number): Point => ({
    x: tip.x - Math.cos(heading + turn) * lineWidth * 3.6,
    y: tip.y - Math.sin(heading + turn) * lineWidth * 3.6,
  });
  const paint = { stroke: colour, lineWidth };
  return [line(points, paint), line([barb(0.55), tip, barb(-0.55)], paint)];
}

/** A card across the middle of a game, for its start and its end. */
export function banner(over: Box, title: Label, detail: Label): Shape[] {
  const { x, y } = centreOf(over);
  const width = Math.min(over.width - 16, 300);
  const card = { x: x - width / 2, y: y - 46, width, height: 92 };
  return [
    rect(over, { fill: 'paper', opacity: 0.55 }),
    rect({ ...card, y: card.y + 4 }, { fill: 'line', radius: 16 }),
    rect(card, { fill: 'card', stroke: 'ink', lineWidth: 2, radius: 16 }),
    text(title, { x, y: y - 15 }, { size: 26, bold: true }),
    text(detail, { x, y: y + 21 }, { size: 15, fill: 'muted' }),
  ];
}

/** A picture's shapes, scaled and moved so that they can be part of another picture. */
export function place(picture: Picture, corner: Point, scale = 1): Shape[] {
  const moved = (point: Point): Point => ({
    x: corner.x + point.x * scale,
    y: corner.y + point.y * scale,
  });
  return picture.shapes.map((original): Shape => {
    const shape = { ...original, lineWidth: (original.lineWidth ?? 1) * scale };
    if (shape.dash) shape.dash *= scale;
    if (shape.kind === 'line') return { ...shape, points: shape.points.map(moved) };
    if (shape.kind === 'text') return { ...shape, ...moved(shape), size: shape.size * scale };
    const radius = (shape.radius ?? 0) * scale;
    if (shape.kind === 'circle') return { ...shape, ...moved(shape), radius };
    const size = { width: shape.width * scale, height: shape.height * scale };
    return { ...shape, ...moved(shape), ...size, radius };
  });
}
