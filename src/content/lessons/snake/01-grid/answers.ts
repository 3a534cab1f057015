import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';
import { randomIndex } from '#games/engine/random.ts';

export const answers: Answers = {
  right: [
    `function startup(rows, cols) {
      const grid = emptyGrid(rows, cols);
      for (let i = 0; i < 5; i++) grid[middle(rows)][middle(cols) - i] = i + 1;
      return grid;
    }`,
    `function middle(size) {
      return (size - (size % 2)) / 2;
    }
    function startup(rows, cols) {
      const grid = emptyGrid(rows, cols);
      for (let n = 5; n > 0; n--) grid[middle(rows)][middle(cols) + 1 - n] = n;
      return grid;
    }`,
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
      mistake: 'one-cell',
      code: `function startup(rows, cols) {
        const grid = emptyGrid(rows, cols);
        const row = Math.floor(rows / 2), col = Math.floor(cols / 2);
        for (let i = 0; i < 5; i++) grid[row][col] = i + 1;
        return grid;
      }`,
    },
    {
      mistake: 'only-a-head',
      code: `function startup(rows, cols) {
        const grid = emptyGrid(rows, cols);
        grid[middle(rows)][middle(cols)] = 1;
        return grid;
      }`,
    },
    {
      mistake: 'head-astray',
      code: `function startup(rows, cols) {
        const grid = emptyGrid(rows, cols);
        for (let i = 0; i < 5; i++) grid[middle(rows - 1)][middle(cols) - i] = i + 1;
        return grid;
      }`,
    },
    {
      mistake: 'wrong-length',
      code: `function startup(rows, cols) {
        const grid = emptyGrid(rows, cols);
        for (let i = 0; i < 4; i++) grid[middle(rows)][middle(cols) - i] = i + 1;
        return grid;
      }`,
    },
    {
      mistake: 'wrong-numbers',
      code: `function startup(rows, cols) {
        const grid = emptyGrid(rows, cols);
        for (let i = 0; i < 5; i++) grid[middle(rows)][middle(cols) - i] = 2 * i + 1;
        return grid;
      }`,
    },
  ],
  script: [...presses('d'), ...ticks(10)],
  // Five cells fit from the middle leftwards in eight columns or more.
  anyInput: (random) => [1 + randomIndex(random, 24), 8 + randomIndex(random, 28)],
};
