import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';

export const answers: Partial<Answers> = {
  right: ["const isSolved = (board) => board.join('') === '012345678';"],
  script: [...presses('ArrowRight', 'ArrowRight'), ...ticks(90)],
};
