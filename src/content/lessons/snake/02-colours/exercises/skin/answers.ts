import type { Answers } from '#authoring/exercise.ts';

export const answers: Partial<Answers> = {
  right: ['const hueOf = (value) => (value % 2 ? 120 : 240);'],
};
