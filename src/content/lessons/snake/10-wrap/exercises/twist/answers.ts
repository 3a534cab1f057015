import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';

export const answers: Partial<Answers> = {
  script: [...presses('w'), ...ticks(50), ...presses('d'), ...ticks(400)],
};
