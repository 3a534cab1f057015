import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [[['i = 0; i < count', 'i = 1; i <= count']]],
  wrong: [
    ['one-too-many', ['i < count', 'i <= count']],
    ['piled-up', ['40 + i * 40', '40']],
    ['wrong-count', ['i < count', 'i < 6']],
  ],
};
