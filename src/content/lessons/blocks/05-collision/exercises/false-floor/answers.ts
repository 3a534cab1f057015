import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';

export const answers: Partial<Answers> = {
  script: [...presses('ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowRight', ' '), ...ticks(30)],
};
