import type { Answers } from '#authoring/exercise.ts';
import { presses } from '#games/engine/game.ts';

export const answers: Partial<Answers> = {
  script: presses('n', 'n', 'n', 'n'),
};
