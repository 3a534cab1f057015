import type { Point } from '#games/engine/types.ts';

export function firstSquare(lines: string[]): Point {
  const x = Number(lines[0]);
  const y = Number(lines[1]);
  return { x: x, y: y };
}
