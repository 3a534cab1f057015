import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';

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
      mistake: 'still-three',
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
      mistake: 'part-turned',
      code: 'const rotate = (piece) => piece.map((_, row) => piece.map((line) => line[2 - row] ?? 0));',
    },
  ],
  script: [...presses('ArrowUp'), ...ticks(30)],
};
