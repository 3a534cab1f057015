import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [[['while (grid[row][col] !== 0)', 'while (grid[row][col] > 0)']]],
  wrong: [
    ['on-the-snake', ['while (grid[row][col] !== 0)', 'if (grid[row][col] !== 0)']],
    ['never-chosen', ['let row = randomInt(0,', 'let row = randomInt(1,']],
  ],
};
