import { DIRECTIONS, GOAL } from '#games/puzzle/board.ts';
import { slide } from '#games/puzzle/rules/slide.ts';

/** Every board that slides can reach, as nine digits, with its fewest moves from the goal. */
export function reachableBoards(): Map<string, number> {
  const distances = new Map([[GOAL.join(''), 0]]);
  for (const [digits, distance] of distances) {
    const board = [...digits].map(Number);
    for (const direction of DIRECTIONS) {
      const next = slide(board, direction).join('');
      if (!distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}

export function* everyOrder(tiles: number[]): Generator<number[]> {
  if (tiles.length === 0) yield [];
  for (const first of tiles) {
    for (const rest of everyOrder(tiles.filter((tile) => tile !== first))) yield [first, ...rest];
  }
}
