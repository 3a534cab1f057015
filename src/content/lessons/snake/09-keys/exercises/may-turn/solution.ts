import type { Direction } from '#games/engine/types.ts';

export function goesLeft(
  key: string,
  current: Direction,
): boolean {
  return key === 'a' && current !== 'right';
}
