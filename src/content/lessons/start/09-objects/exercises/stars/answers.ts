import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [[['(0, 480)', '(10, 470)']]],
  wrong: [
    ['not-spread', ['(0, 360)', '(0, 480)']],
    ['same-sky', ['randomInt(0, 480)', 'i * 12'], ['randomInt(0, 360)', 'i * 9']],
  ],
};
