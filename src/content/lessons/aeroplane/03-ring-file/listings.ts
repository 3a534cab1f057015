import type { Point } from '#games/engine/types.ts';

export function firstSquare(): Point {
  // #region read
  const lines = ['1.5', '5.5', '2.5', '5'];
  let next = 0;
  const x = Number(lines[next]); // 1.5
  next++;
  const y = Number(lines[next]); // 5.5
  const square: Point = { x: x, y: y };
  // #endregion
  return square;
}
