import type { Direction } from '#games/engine/types.ts';

// en: A turns left only if the snake is not going
// en: right. Add that test with &&.
// zh: 蛇不在向右走时，按 A 才能向左。用 && 补上这个
// zh: 条件。
export function goesLeft(
  key: string,
  current: Direction,
): boolean {
  return key === 'a';
}
