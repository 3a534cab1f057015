import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [[['size = 40', 'size = 90']]],
  wrong: [
    ['not-following', ['340, 180, size', 'size, 180, 40']],
    ['wrong-argument', ['340, 180, size', "340, 180, 'size'"]],
  ],
};
