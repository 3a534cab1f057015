import type { Point } from '#games/engine/types.ts';

export function parseRing(lines: string[]): Point[] {
  const ring: Point[] = [];
  let next = 0;
  for (let i = 0; i < lines.length / 2; i++) {
    const x = Number(lines[next]);
    next++;
    const y = Number(lines[next]);
    next++;
    ring.push({ x: 17 - x, y: y });
  }
  return ring;
}
