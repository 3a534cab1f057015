import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [[['n % 2 === 0', 'n % 2 !== 1']]],
  wrong: [
    ['same-colour', ['n % 2', 'n / 2']],
    ['endless-loop', ['  n++;\n', '  n = n;\n'], ["rect(n * 40, 120, 36, 120, 'tomato');", '']],
  ],
};
