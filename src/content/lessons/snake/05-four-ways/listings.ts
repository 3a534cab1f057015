import type {
  Cell,
  Direction,
} from '#games/engine/types.ts';

export function nextRow(
  head: Cell,
  direction: Direction,
): number {
  // #region one-way
  let row = head.row;
  if (direction === 'up') {
    row -= 1;
  }
  // #endregion
  return row;
}
