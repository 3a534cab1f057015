import { line, text, tile } from '#games/engine/draw.ts';
import type { Paint, Shape } from '#games/engine/scene.ts';

/** A number line, on which a position is also its own x. */
export function drawRail(y: number, marks: number[]): Shape[] {
  const paint = { stroke: 'muted', lineWidth: 1.5 } as const;
  return [
    line(
      [14, 366].map((x) => ({ x, y })),
      paint,
    ),
    ...marks.flatMap((x) => [
      line(
        [y - 4, y + 4].map((end) => ({ x, y: end })),
        paint,
      ),
      text(String(x), { x, y: y + 15 }, { size: 14, mono: true, fill: 'muted' }),
    ]),
  ];
}

/** A tile standing on the rail at `y`. One that would be out of sight waits at the end. */
export function drawRider(position: number, y: number, label?: string, paint?: Paint): Shape[] {
  const x = Math.max(18, Math.min(362, position));
  return tile({ x: x - 17, y: y - 40, width: 34, height: 34 }, 'orange', label, paint);
}
