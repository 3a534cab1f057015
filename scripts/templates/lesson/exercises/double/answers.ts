import type { Answers } from '#authoring/exercise.ts';
import { ticks } from '#games/engine/game.ts';

export const answers: Answers = {
  right: ['const double = (n) => n + n;'],
  wrong: [{ mistake: 'unchanged', code: 'const double = (n) => n * 1;' }],
  script: ticks(1),
};
