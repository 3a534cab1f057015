import { line, text } from '#games/engine/draw.ts';
import type { Shape } from '#games/engine/scene.ts';
import type { Point } from '#games/engine/types.ts';
import { colourOf } from '#games/snake/draw-snake.ts';

/** A point on a circle, `degrees` clockwise from the top. */
export function onCircle(centre: Point, radius: number, degrees: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return { x: centre.x + Math.sin(angle) * radius, y: centre.y - Math.cos(angle) * radius };
}

/** The colour wheel, with its quarters numbered on the inside. */
export function drawWheel(centre: Point, radius: number): Shape[] {
  const rim = Array.from({ length: 72 }, (_, index) => {
    const ends = [index * 5, index * 5 + 5].map((hue) => onCircle(centre, radius, hue));
    return line(ends, { stroke: colourOf(index * 5), lineWidth: radius / 4 });
  });
  const numbers = [0, 90, 180, 270].map((hue) =>
    text(String(hue), onCircle(centre, radius * 0.87 - 17, hue), { size: 14, fill: 'muted' }),
  );
  return [...rim, ...numbers];
}
