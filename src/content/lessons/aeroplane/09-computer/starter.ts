import type { Move } from '#games/aeroplane/types.ts';

export function chooseMove(moves: Move[]): number {
  let best = 0;
  let bestScore = -1000;
  for (let i = 0; i < moves.length; i++) {
    const move = moves[i];
    // en: How good is this move? Give it a score.
    // zh: 这种走法有多好？给它打个分。
    let score = 0;

    if (score > bestScore) {
      best = i;
      bestScore = score;
    }
  }
  return best;
}
