import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';
import { pick, randomIndex } from '#games/engine/random.ts';
import { DIRECTIONS } from '#games/snake/body.ts';
import { nextHead } from '#games/snake/rules/next-head.ts';
import { randomCell } from '../shared/samples.ts';

export const answers: Answers = {
  right: [
    `function wrap({ row, col }, rows, cols) {
      if (row < 0) row = rows - 1;
      else if (row >= rows) row = 0;
      else if (col < 0) col = cols - 1;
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
    {
      mistake: 'columns-only',
      code: `const wrap = ({ row, col }, rows, cols) => ({
        row: row,
        col: (col + cols) % cols,
      });`,
    },
    {
      mistake: 'far-edges-open',
      code: `const wrap = ({ row, col }, rows, cols) => ({
        row: row < 0 ? rows - 1 : row > rows ? 0 : row,
        col: col < 0 ? cols - 1 : col > cols ? 0 : col,
      });`,
    },
    {
      mistake: 'one-size',
      code: `const wrap = ({ row, col }, rows, cols) => ({
        row: row < 0 ? 16 : row > 16 ? 0 : row,
        col: col < 0 ? 26 : col > 26 ? 0 : col,
      });`,
    },
    {
      mistake: 'moved-from-inside',
      code: `const wrap = ({ row, col }, rows, cols) => ({
        row: row <= 0 ? rows - 1 : row % rows,
        col: (col + cols) % cols,
      });`,
    },
    {
      mistake: 'outside',
      code: `const wrap = ({ row, col }, rows, cols) => ({
        row: row % rows,
        col: (col + cols) % cols,
      });`,
    },
    {
      mistake: 'wrong-way-in',
      code: `const wrap = ({ row, col }, rows, cols) => ({
        row: Math.abs(row) % rows,
        col: Math.abs(col) % cols,
      });`,
    },
    {
      mistake: 'misspelt-name',
      code: `const wrap = (cell, rows, cols) => ({
        row: (cell.row + rows) % rows,
        col: cell.col < 0 ? cols - 1 : cell.coll >= cols ? 0 : cell.col,
      });`,
    },
  ],
  script: [...presses('d'), ...ticks(130)],
  anyInput(random) {
    const [rows, cols] = [1 + randomIndex(random, 17), 1 + randomIndex(random, 27)];
    return [nextHead(randomCell(random, rows, cols), pick(random, DIRECTIONS)), rows, cols];
  },
};
