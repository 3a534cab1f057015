import { randomIndex, type Random } from '#games/engine/random.ts';
import { GOAL, type Board } from '#games/puzzle/board.ts';
import { anyBoard, swapped } from './boards.ts';

/** Any board at all, for the content tests. Half are near the goal, which chance seldom gives. */
export function nearOrFarBoard(random: Random): Board {
  if (random() < 0.5) return anyBoard(random);
  let board = GOAL;
  for (let swaps = randomIndex(random, 4); swaps > 0; swaps--) {
    board = swapped(board, randomIndex(random, 9), randomIndex(random, 9));
  }
  return board;
}
