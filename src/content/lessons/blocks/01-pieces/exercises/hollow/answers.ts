import type { Answers } from '#authoring/exercise.ts';

export const answers: Partial<Answers> = {
  right: ['const myPiece = () => [[1, 1, 1], [1, 0, 1], [1, 1, 1]];'],
};
