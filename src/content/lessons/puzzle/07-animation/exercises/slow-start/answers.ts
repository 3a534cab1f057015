import type { Answers } from '#authoring/exercise.ts';

export const answers: Partial<Answers> = {
  right: ['const between = (a, b, p) => a + (b - a) * (1 - Math.cos((p * Math.PI) / 2));'],
};
