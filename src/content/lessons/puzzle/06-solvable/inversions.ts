import type { Board } from '#games/puzzle/board.ts';

/** Every pair of indexes, in the order that two nested loops visit them. */
export function pairsOf(count: number): [number, number][] {
  const pairs: [number, number][] = [];
  for (let i = 0; i < count; i++) {
    for (let j = i + 1; j < count; j++) pairs.push([i, j]);
  }
  return pairs;
}

/** The pairs of indexes whose tiles are the wrong way round. */
export function inversionsOf(board: Board): [number, number][] {
  return pairsOf(board.length).filter(([i, j]) => board[j] !== 0 && board[i] > board[j]);
}
