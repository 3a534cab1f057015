import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';

export const answers: Answers = {
  right: [
    `function startup(rows, cols) {
      const grid = emptyGrid(rows, cols);
      let col = cols >> 1;
      for (const value of [1, 2, 3, 4, 5]) grid[rows >> 1][col--] = value;
      return grid;
    }`,
    `const startup = (rows: number, cols: number): Grid =>
      Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => {
        const value = Math.floor(cols / 2) - col + 1;
        return row === Math.floor(rows / 2) && value >= 1 && value <= 5 ? value : 0;
      }));`,
  ],
  wrong: [
    {
      mistake: 'rounds-up',
      code: `function startup(rows, cols) {
        const grid = emptyGrid(rows, cols);
        const row = Math.round(rows / 2), col = Math.round(cols / 2);
        for (let i = 0; i < 5; i++) grid[row][col - i] = i + 1;
        return grid;
      }`,
    },
    {
      mistake: 'body-on-the-right',
      code: `function startup(rows, cols) {
        const grid = emptyGrid(rows, cols);
        const row = Math.floor(rows / 2), col = Math.floor(cols / 2);
        for (let i = 0; i < 5; i++) grid[row][col + i] = i + 1;
        return grid;
      }`,
    },
    {
      mistake: 'counts-from-zero',
      code: `function startup(rows, cols) {
        const grid = emptyGrid(rows, cols);
        const row = Math.floor(rows / 2), col = Math.floor(cols / 2);
        for (let i = 0; i < 5; i++) grid[row][col - i] = i;
        return grid;
      }`,
    },
    {
      mistake: 'all-ones',
      code: `function startup(rows, cols) {
        const grid = emptyGrid(rows, cols);
        const row = Math.floor(rows / 2), col = Math.floor(cols / 2);
        for (let i = 0; i < 5; i++) grid[row][col - i] = 1;
        return grid;
      }`,
    },
    {
      mistake: 'only-a-head',
      code: `function startup(rows, cols) {
        const grid = emptyGrid(rows, cols);
        const row = Math.floor(rows / 2), col = Math.floor(cols / 2);
        for (let i = 0; i < 5; i++) grid[row][col] = i + 1;
        return grid;
      }`,
    },
  ],
  script: [...presses('d'), ...ticks(10)],
};
