import type { Answers } from '#authoring/exercise.ts';
import { ticks } from '#games/engine/game.ts';

export const answers: Answers = {
  right: [
    `const filledCells = (piece: Grid) =>
        piece.flatMap((line, row) => line.flatMap((value, col) => (value ? [{ col, row }] : [])));`,
    `function filledCells(piece) {
        const found = [];
        const n = piece.length;
        for (let i = n * n - 1; i >= 0; i--) {
          const row = Math.floor(i / n);
          if (piece[row][i % n]) found.push({ row, col: i % n });
        }
        return found;
      }`,
  ],
  wrong: [
    {
      mistake: 'only-three',
      code: `const filledCells = (piece) =>
        [0, 1, 2].flatMap((row) => [0, 1, 2].flatMap((col) => (piece[row][col] ? [{ row, col }] : [])));`,
    },
    {
      mistake: 'every-cell',
      code: 'const filledCells = (piece) => piece.flatMap((line, row) => line.map((_, col) => ({ row, col })));',
    },
    {
      mistake: 'swapped',
      code: `const filledCells = (piece) =>
        piece.flatMap((line, row) => line.flatMap((_, col) => (piece[col][row] ? [{ row, col }] : [])));`,
    },
    {
      mistake: 'first-only',
      code: `function filledCells(piece) {
        for (let row = 0; row < 3; row++) {
          for (let col = 0; col < 3; col++) {
            if (piece[row][col] === 1) return [{ row, col }];
          }
        }
      }`,
    },
  ],
  script: ticks(90),
};
