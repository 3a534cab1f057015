import type { Answers } from '#authoring/exercise.ts';

export const answers: Partial<Answers> = {
  right: ['const cellOf = (i) => ({ row: Math.floor((8 - i) / 3), col: i % 3 });'],
};
