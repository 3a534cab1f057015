import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';
import { nearOrFarBoard } from '../wide-boards.ts';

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
      mistake: 'comparing-arrays',
      code: `function isSolved(board) {
        return board === [1, 2, 3, 4, 5, 6, 7, 8, 0];
      }`,
    },
    { mistake: 'first-only', code: 'const isSolved = (board) => board[0] === 1;' },
    {
      mistake: 'return-in-loop',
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
    {
      mistake: 'starts-late',
      code: 'const isSolved = (board) => [1, 2, 3, 4, 5, 6, 7].every((i) => board[i] === i + 1);',
    },
    {
      mistake: 'gap-anywhere',
      code: `const isSolved = (board) => board.join('').replace('0', '') === '12345678';`,
    },
    {
      mistake: 'not-home',
      code: 'const isSolved = (board) => [0, 1, 3, 4, 6, 7, 8].every((i) => board[i] === (i + 1) % 9);',
    },
  ],
  script: [...presses('ArrowLeft'), ...ticks(90)],
  anyInput: (random) => [nearOrFarBoard(random)],
};
