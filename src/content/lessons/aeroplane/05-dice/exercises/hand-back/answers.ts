import type { Answers } from '#authoring/exercise.ts';
import { keepPlaying } from '../../../situation.ts';

export const answers: Partial<Answers> = {
  script: keepPlaying(14),
};
