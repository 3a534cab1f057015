import type { Answers } from '#authoring/exercise.ts';

export const answers: Partial<Answers> = {
  anyInput: () => [17, 27],
  right: [
    'function startup(rows, cols) { const grid = emptyGrid(rows, cols); for (let i = 0; i < 6; i++) { grid[8][13 - i] = i + 1; grid[9 + i][8] = i + 7; } return grid; }',
  ],
};
