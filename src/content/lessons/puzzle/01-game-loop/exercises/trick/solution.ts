import type { Direction } from '#games/engine/types.ts';

export function directionForKey(
  key: string,
): Direction | null {
  if (key === 'ArrowUp') return 'up';
  if (key === 'ArrowDown') return 'down';
  if (key === 'ArrowLeft') return 'right';
  if (key === 'ArrowRight') return 'left';
  return null;
}
