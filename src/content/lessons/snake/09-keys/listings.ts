import type { Direction } from '#games/engine/types.ts';

export function steerUp(
  key: string,
  current: Direction,
): Direction {
  // #region guard
  if (key === 'w' && current !== 'down') {
    return 'up';
  }
  // #endregion
  return current;
}
