// en: It should give the index of the top score,
// en: but it gives the last. One line is missing.
// zh: 它应该返回最高分的下标，现在却总是返回最后一
// zh: 个。少了一行。
export function bestIndex(scores: number[]): number {
  let best = 0;
  let bestScore = -1000;
  for (let i = 0; i < scores.length; i++) {
    if (scores[i] > bestScore) {
      best = i;
    }
  }
  return best;
}
