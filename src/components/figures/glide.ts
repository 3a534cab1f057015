import type { Picture, Shape } from '#games/engine/scene.ts';

const GLIDING = ['x', 'y', 'width', 'height', 'radius', 'angle', 'size'];

function between(from: Shape, to: Shape, progress: number): Shape {
  const mix = (a: number, b: number): number => a + (b - a) * progress;
  if (from.kind === 'line' && to.kind === 'line') {
    if (from.points.length !== to.points.length) return to;
    const points = to.points.map(({ x, y }, index) => ({
      x: mix(from.points[index].x, x),
      y: mix(from.points[index].y, y),
    }));
    return { ...to, points };
  }
  const mixed = { ...to };
  for (const key of GLIDING) {
    const [a, b]: unknown[] = [Reflect.get(from, key), Reflect.get(to, key)];
    if (typeof a === 'number' && typeof b === 'number') Reflect.set(mixed, key, mix(a, b));
  }
  return mixed;
}

/** The new picture, with each shape that kept its id part of the way from where it was. */
export function glide(from: Picture, to: Picture, progress: number): Picture {
  const before = new Map(from.shapes.flatMap((shape) => (shape.id ? [[shape.id, shape]] : [])));
  const shapes = to.shapes.map((shape) => {
    const old = shape.id && before.get(shape.id);
    return old && old.kind === shape.kind ? between(old, shape, progress) : shape;
  });
  return { width: to.width, height: to.height, shapes };
}

/** Overshoots a little and settles. */
export function springy(time: number): number {
  const left = time - 1;
  return 1 + 2.1 * left ** 3 + 1.1 * left ** 2;
}
