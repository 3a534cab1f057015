import type { Answers } from '#authoring/exercise.ts';

export const answers: Partial<Answers> = {
  script: [{ type: 'input', name: 'score', value: '89.5' }],
};
