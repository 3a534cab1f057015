import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';

export const answers: Answers = {
  right: [
    `function wrap({ row, col }, rows, cols) {
      if (row < 0) row = rows - 1;
      else if (row >= rows) row = 0;
      if (col < 0) col = cols - 1;
      else if (col >= cols) col = 0;
      return { row, col };
    }`,
    `const round = (n: number, size: number): number => n - Math.floor(n / size) * size;
    const wrap = (cell: Cell, rows: number, cols: number): Cell => ({
      col: round(cell.col, cols),
      row: round(cell.row, rows),
    });`,
  ],
  wrong: [
    {
      mistake: 'stays-negative',
      code: `const wrap = ({ row, col }, rows, cols) => ({
        row: row % rows,
        col: col % cols,
      });`,
    },
    {
      mistake: 'one-past-the-end',
      code: `const wrap = ({ row, col }, rows, cols) => ({
        row: row < 0 ? rows : row % rows,
        col: col < 0 ? cols : col % cols,
      });`,
    },
    {
      mistake: 'sizes-swapped',
      code: `const wrap = ({ row, col }, rows, cols) => ({
        row: (row + cols) % cols,
        col: (col + rows) % rows,
      });`,
    },
    {
      mistake: 'stops-at-the-edge',
      code: `const wrap = ({ row, col }, rows, cols) => ({
        row: Math.max(0, Math.min(row, rows - 1)),
        col: Math.max(0, Math.min(col, cols - 1)),
      });`,
    },
  ],
  script: [...presses('d'), ...ticks(130)],
};
