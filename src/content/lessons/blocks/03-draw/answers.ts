import type { Answers } from '#authoring/exercise.ts';
import { ticks } from '#games/engine/game.ts';
import { randomIndex } from '#games/engine/random.ts';
import { anyGrid } from '../any-input.ts';

const withVisit = (visit: string, cols = 'piece.length'): string => `
function filledCells(piece) {
  const cells = [];
  for (let row = 0; row < piece.length; row++) {
    for (let col = 0; col < ${cols}; col++) ${visit};
  }
  return cells;
}`;

const KEEP = 'if (piece[row][col] === 1) cells.push({ row, col })';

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
    { mistake: 'only-three', code: withVisit(KEEP, '3') },
    {
      mistake: 'every-cell',
      code: 'const filledCells = (piece) => piece.flatMap((line, row) => line.map((_, col) => ({ row, col })));',
    },
    {
      mistake: 'swapped',
      code: `const filledCells = (piece) =>
        piece.flatMap((line, row) => line.flatMap((_, col) => (piece[col][row] ? [{ row, col }] : [])));`,
    },
    { mistake: 'first-only', code: withVisit('if (piece[row][col] === 1) return [{ row, col }]') },
    {
      mistake: 'column-stuck',
      code: withVisit('if (piece[row][col] === 1) cells.push({ row, col: 1 })'),
    },
    { mistake: 'zeros', code: withVisit('if (piece[row][col] === 0) cells.push({ row, col })') },
    { mistake: 'left-out', code: withVisit(KEEP, 'piece.length - 1') },
    {
      mistake: 'no-block-there',
      code: withVisit('if (piece[row][col] === 1) cells.push({ row: row + 1, col })'),
    },
    {
      mistake: 'listed-twice',
      code: withVisit('if (piece[row][col] === 1) cells.push({ row, col }, { row, col })'),
    },
  ],
  anyInput: (random) => [anyGrid(random, 1 + randomIndex(random, 6))],
  script: ticks(90),
};
