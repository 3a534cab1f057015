import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [[['sameCell(next, second)', "outcome(grid, next, second) === 'eat'"]]],
  wrong: [
    ['same-place', ['  second = freeCell(grid);\n', '']],
    ['stays', ['    second = freeCell(moved);\n', '']],
    ['one-apple', ['  drawApple(second);\n', '']],
  ],
};
