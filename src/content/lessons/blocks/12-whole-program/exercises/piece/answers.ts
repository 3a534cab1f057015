import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [[['[[0, 1, 0], [1, 1, 1], [0, 1, 0]]', '[[1, 0], [1, 1]]']]],
  wrong: [
    ['old-piece', ['[[0, 1, 0], [1, 1, 1], [0, 1, 0]]', '[[0, 1, 0], [0, 1, 1], [0, 1, 0]]']],
    ['not-square', ['[[0, 1, 0], [1, 1, 1], [0, 1, 0]]', '[[1, 0, 1], [1, 1, 1]]']],
  ],
};
