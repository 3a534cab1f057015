import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';
import { randomIndex } from '#games/engine/random.ts';
import { anyGrid } from '../any-input.ts';

export const answers: Answers = {
  right: [
    'const rotate = (piece: Grid): Grid => piece.map((_, col) => piece.map((line) => line[col])).reverse();',
    `function rotate(piece) {
        const turned = [];
        for (let col = piece.length - 1; col >= 0; col--) {
          const line = [];
          for (const row of piece) line.push(row[col]);
          turned.push(line);
        }
        return turned;
      }`,
  ],
  wrong: [
    {
      mistake: 'wrong-size',
      code: 'const rotate = (piece) => [2, 1, 0].map((col) => [0, 1, 2].map((row) => piece[row]?.[col] ?? 0));',
    },
    {
      mistake: 'clockwise',
      code: 'const rotate = (piece) => piece.map((_, col) => piece.map((line) => line[col]).reverse());',
    },
    {
      mistake: 'mirror',
      code: 'const rotate = (piece) => piece.map((_, col) => piece.map((line) => line[col]));',
    },
    {
      mistake: 'small-skipped',
      code: `const rotate = (piece) =>
        piece.length < 3 ? piece : piece.map((_, col) => piece.map((line) => line[col])).reverse();`,
    },
    {
      mistake: 'other-turn',
      code: 'const rotate = (piece) => piece.map((_, row) => piece.map((line) => line[2 - row] ?? 0));',
    },
    {
      mistake: 'part-turned',
      code: `function rotate(piece) {
        if (piece.length < 3) return piece;
        const turned = piece.map((line) => [...line]);
        for (let row = 0; row < piece.length; row++) {
          for (let col = 0; col < 3; col++) turned[piece.length - 1 - col][row] = piece[row][col];
        }
        return turned;
      }`,
    },
  ],
  anyInput: (random) => [anyGrid(random, 1 + randomIndex(random, 12))],
  script: [...presses('ArrowUp'), ...ticks(30)],
};
