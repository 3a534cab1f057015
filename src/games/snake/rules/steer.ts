import type { Direction } from '../../engine/types.ts';

export function steer(
  key: string,
  current: Direction,
): Direction {
  if (key === 'w' && current !== 'down') {
    return 'up';
  } else if (key === 's' && current !== 'up') {
    return 'down';
  } else if (key === 'a' && current !== 'right') {
    return 'left';
  } else if (key === 'd' && current !== 'left') {
    return 'right';
  }
  return current;
}
