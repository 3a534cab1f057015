import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [[["'green'", '"limegreen"']]],
  wrong: [
    ['wrong-case', ['circle(', 'Circle(']],
    ['no-sun', ['circle(', '// circle(']],
    ['wrong-argument', ["'green'", "'gren'"]],
  ],
};
