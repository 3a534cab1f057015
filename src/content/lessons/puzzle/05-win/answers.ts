import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';

export const answers: Answers = {
  right: [
    `function isSolved(board) {
      return board.join('') === '123456780';
    }`,
    `const isSolved = (board: number[]) => board.every((tile, i) => tile === (i + 1) % 9);`,
  ],
  wrong: [
    {
      mistake: 'always',
      code: `function isSolved(board) {
        return true;
      }`,
    },
    {
      mistake: 'never',
      code: `function isSolved(board) {
        for (let i = 0; i < 9; i++) if (board[i] !== i + 1) return false;
        return true;
      }`,
    },
    {
      mistake: 'never',
      code: `function isSolved(board) {
        return board === [1, 2, 3, 4, 5, 6, 7, 8, 0];
      }`,
    },
    {
      mistake: 'first-only',
      code: `function isSolved(board) {
        for (let i = 0; i < 8; i++) {
          if (board[i] !== i + 1) return false;
          return true;
        }
      }`,
    },
    {
      mistake: 'any-tile',
      code: `function isSolved(board) {
        for (let i = 0; i < 8; i++) if (board[i] === i + 1) return true;
        return false;
      }`,
    },
    {
      mistake: 'gap-only',
      code: `function isSolved(board) {
        return board[8] === 0;
      }`,
    },
    {
      mistake: 'stops-short',
      code: `function isSolved(board) {
        for (let i = 0; i < 7; i++) if (board[i] !== i + 1) return false;
        return true;
      }`,
    },
  ],
  script: [...presses('ArrowLeft'), ...ticks(90)],
};
