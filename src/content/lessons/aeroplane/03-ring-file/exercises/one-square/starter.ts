import type { Point } from '#games/engine/types.ts';

// en: The first line is x and the second is y.
// en: Read y too.
// zh: 第一行是 x，第二行是 y。把 y 也读出来。
export function firstSquare(lines: string[]): Point {
  const x = Number(lines[0]);
  const y = 0;
  return { x: x, y: y };
}
