import type { Direction } from '#games/engine/types.ts';

export function steer(
  key: string,
  current: Direction,
): Direction {
  const ways: Direction[] = [
    'up',
    'right',
    'down',
    'left',
  ];
  for (let i = 0; i < 4; i++) {
    if (ways[i] === current && key === 'd') {
      return ways[(i + 1) % 4];
    }
    if (ways[i] === current && key === 'a') {
      return ways[(i + 3) % 4];
    }
  }
  return current;
}
