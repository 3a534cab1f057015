import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [[['[0, 0, 0, 1, 1, 0, 0, 0]', '[1, 0, 1, 0, 1, 0, 1, 0]']]],
  wrong: [
    ['ragged', ['[0, 0, 0, 1, 1, 0, 0, 0]', '[0, 0, 0, 1, 1]']],
    ['not-drawn', ['rows = 4', 'rows = 3']],
  ],
};
