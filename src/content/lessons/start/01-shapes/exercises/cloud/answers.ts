import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [[['280, 70, 25', '275, 60, 35']]],
  wrong: [
    ['apart', ['310, 80', '410, 180']],
    ['too-few', ["70, 25, 'white'", "70, 25, 'grey'"]],
  ],
};
