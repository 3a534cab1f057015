import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [[['(left + right) / 2', 'left + (right - left) / 2']]],
  wrong: [
    ['divides-first', ['(left + right) / 2', 'left + (right / 2)']],
    ['not-halfway', ['(left + right) / 2', '200']],
  ],
};
