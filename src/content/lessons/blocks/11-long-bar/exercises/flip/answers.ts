import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';

export const answers: Partial<Answers> = {
  right: ['const rotate = (piece) => piece.map((row) => [...row].reverse());'],
  script: [...presses('ArrowUp'), ...ticks(30)],
};
