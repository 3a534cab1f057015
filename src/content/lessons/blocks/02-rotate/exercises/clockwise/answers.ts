import type { Answers } from '#authoring/exercise.ts';

export const answers: Partial<Answers> = {
  right: [
    'const rotate = (piece) => piece.map((_, col) => piece.map((row) => row[col]).reverse());',
  ],
};
