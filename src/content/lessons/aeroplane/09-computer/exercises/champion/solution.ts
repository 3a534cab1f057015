import type { Move } from '#games/aeroplane/types.ts';

export function chooseMove(moves: Move[]): number {
  let best = 0;
  let bestScore = -1000;
  for (let i = 0; i < moves.length; i++) {
    const move = moves[i];
    let score = move.to - move.from;
    score = score + 20 * move.captures;
    if (move.from === -2) score = score + 30;
    score = score + move.from / 10;
    if (score > bestScore) {
      best = i;
      bestScore = score;
    }
  }
  return best;
}
