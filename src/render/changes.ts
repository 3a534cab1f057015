import type { Shape, Text } from '#games/engine/scene.ts';

export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Past this, separate areas cost more than one that holds them all. */
const MOST_AREAS = 6;
/** No character is wider, for its size. */
const WIDEST_CHARACTER = 1.3;

function around(x: number, y: number, across: number, down = across): Area {
  return { left: x - across, top: y - down, right: x + across, bottom: y + down };
}

function joined(a: Area, b: Area): Area {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

export function overlap(a: Area, b: Area): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

function textArea({ text, x, y, size, align = 'center' }: Text): Area {
  const length = typeof text === 'string' ? text.length : Math.max(text.en.length, text.zh.length);
  const half = (length * size * WIDEST_CHARACTER) / 2;
  return around(x + { left: half, center: 0, right: -half }[align], y, half + size / 2, size);
}

function measure(shape: Shape): Area {
  if (shape.kind === 'text') return textArea(shape);
  const edge = Math.max(1, shape.lineWidth ?? 1) / 2;
  if (shape.kind === 'circle') return around(shape.x, shape.y, Math.max(0, shape.radius) + edge);
  if (shape.kind === 'line') {
    const [first = around(0, 0, 0), ...rest] = shape.points.map(({ x, y }) => around(x, y, edge));
    return rest.reduce(joined, first);
  }
  const [across, down] = [Math.max(0, shape.width) / 2, Math.max(0, shape.height) / 2];
  const [x, y] = [shape.x + across, shape.y + down];
  if (shape.angle) return around(x, y, Math.hypot(across, down) + edge);
  return around(x, y, across + edge, down + edge);
}

function remembered<Value>(work: (shape: Shape) => Value): (shape: Shape) => Value {
  const known = new WeakMap<Shape, Value>();
  return (shape) => {
    let value = known.get(shape);
    if (value === undefined) known.set(shape, (value = work(shape)));
    return value;
  };
}

/** A box that holds all that a shape paints. */
export const areaOf = remembered(measure);
const keyOf = remembered((shape) => JSON.stringify(shape));

/** The shapes that came, went, or changed their place in the order of painting. */
function changedShapes(before: Shape[], after: Shape[]): Shape[] {
  const changed: Shape[] = [];
  const sharedWith = (shapes: Shape[], others: Shape[]): Shape[] => {
    const keys = new Set(others.map(keyOf));
    const shared: Shape[] = [];
    for (const shape of shapes) (keys.has(keyOf(shape)) ? shared : changed).push(shape);
    return shared;
  };
  const [was, is] = [sharedWith(before, after), sharedWith(after, before)];
  for (let index = 0; index < Math.max(was.length, is.length); index++) {
    if (was[index] && is[index] && keyOf(was[index]) === keyOf(is[index])) continue;
    changed.push(...[was[index], is[index]].filter(Boolean));
  }
  return changed;
}

/** Outside these areas, the two lists of shapes paint the same. */
export function changedAreas(before: Shape[], after: Shape[]): Area[] {
  let areas: Area[] = [];
  for (const area of changedShapes(before, after).map(areaOf)) {
    const touching = areas.filter((other) => overlap(area, other));
    areas = [...areas.filter((other) => !touching.includes(other)), touching.reduce(joined, area)];
    if (areas.length > MOST_AREAS) areas = [areas.reduce(joined)];
  }
  return areas;
}
