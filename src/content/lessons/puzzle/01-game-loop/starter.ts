import type { Direction } from '#games/engine/types.ts';

export function directionForKey(key: string): Direction | null {
  if (key === 'ArrowUp') return 'up';
  // en: Add a line for each of the other arrows.
  // zh: 另外三个方向键，各加一行。

  return null;
}
