import type { Point } from '#games/engine/types.ts';

export function parseRing(lines: string[]): Point[] {
  const ring: Point[] = [];
  // en: next is the line to be read next.
  // zh: next 是下一个要读的行。
  let next = 0;
  let x = 0;
  for (let i = 0; i < lines.length / 2; i++) {
    const y = Number(lines[next]);
    next++;
    ring.push({ x: x, y: y });
  }
  x = Number(lines[next]);
  next++;
  return ring;
}
