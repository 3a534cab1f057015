import type { Move } from '#games/aeroplane/types.ts';

// #region moves
export const moves: Move[] = [
  { from: 19, to: 29, captures: 0 },
  { from: 10, to: 16, captures: 1 },
  { from: -2, to: -1, captures: 0 },
];
// #endregion

export function indexOfBest(scores: number[]): number {
  // #region best
  let best = 0;
  let bestScore = -1000;
  for (let i = 0; i < scores.length; i++) {
    if (scores[i] > bestScore) {
      best = i;
      bestScore = scores[i];
    }
  }
  // #endregion
  return best;
}
