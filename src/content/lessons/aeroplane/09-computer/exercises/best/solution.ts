export function bestIndex(scores: number[]): number {
  let best = 0;
  let bestScore = -1000;
  for (let i = 0; i < scores.length; i++) {
    if (scores[i] > bestScore) {
      best = i;
      bestScore = scores[i];
    }
  }
  return best;
}
