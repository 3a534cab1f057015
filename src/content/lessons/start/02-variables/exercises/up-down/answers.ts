import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [[['let y = 180', 'let y = 100']]],
  wrong: [
    ['left-behind', ['y + 30', '210']],
    ['left-behind', ['x + 30, y - 20', 'x + 30, 340 - y']],
  ],
};
