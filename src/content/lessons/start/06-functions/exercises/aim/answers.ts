import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [[['- 40) / 10', '- 40) / 20']]],
  wrong: [
    ['no-aim', [' - 40) / 10', ') / 10']],
    [
      'too-soon',
      ['    speedX = (ballX - batX - 40) / 10;\n  }', '  }\n  speedX = (ballX - batX - 40) / 10;'],
    ],
  ],
};
