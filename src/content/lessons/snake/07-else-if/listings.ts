import type {
  Cell,
  Direction,
} from '#games/engine/types.ts';

// #region lowest-first
export function lowestFirst(score: number): string {
  if (score >= 60) {
    return 'pass';
  } else if (score >= 90) {
    return 'excellent';
  } else {
    return 'fail';
  }
}
// #endregion

export function nextHead(
  { row, col }: Cell,
  direction: Direction,
): Cell {
  // #region four-ways
  if (direction === 'up') {
    row -= 1;
  } else if (direction === 'down') {
    row += 1;
  } else if (direction === 'left') {
    col -= 1;
  } else if (direction === 'right') {
    col += 1;
  }
  // #endregion
  return { row, col };
}

// #region typed
export const typed = '85';
// en: Joins text: '851'
// zh: 把文字接起来：'851'
export const joined = typed + 1;
// en: Adds numbers: 86
// zh: 做加法：86
export const added = Number(typed) + 1;
// #endregion
