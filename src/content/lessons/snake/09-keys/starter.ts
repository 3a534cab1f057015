import type { Direction } from '#games/engine/types.ts';

export function steer(
  key: string,
  current: Direction,
): Direction {
  // en: 1. Add 'a' and 'd' to the chain.
  // zh: 1. 把 'a' 和 'd' 接到后面。
  // en: 2. Refuse every turn straight back.
  // zh: 2. 四个方向都不许直接掉头。
  if (key === 'w') {
    return 'up';
  } else if (key === 's') {
    return 'down';
  }
  return current;
}
