import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [[["!keyDown(' ')", "keyDown(' ') === false"]]],
  wrong: [
    ['never-there', ['!keyDown', 'keyDown']],
    ['wrong-argument', ["' '", "'Space'"]],
  ],
};
