import type { Answers } from '#authoring/exercise.ts';
import { ticks } from '#games/engine/game.ts';

export const answers: Answers = {
  right: [
    'const myPiece = () => [[0, 1, 0], [1, 1, 1], [0, 1, 0]];',
    `function myPiece(): Grid {
        const row = [0, 0, 1];
        return [row, row, row];
      }`,
  ],
  wrong: [
    { mistake: 'in-parts', code: 'const myPiece = () => [[1, 0, 0], [0, 1, 0], [0, 0, 1]];' },
    { mistake: 'wrong-size', code: 'const myPiece = () => [[1, 1], [1, 1]];' },
    { mistake: 'other-numbers', code: 'const myPiece = () => [[1, 2, 3], [0, 0, 0], [0, 0, 0]];' },
    { mistake: 'too-few', code: 'const myPiece = () => [[1, 1, 0], [0, 0, 0], [0, 0, 0]];' },
  ],
  script: ticks(90),
};
