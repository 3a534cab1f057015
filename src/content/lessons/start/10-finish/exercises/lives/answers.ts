import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [[['lives === 0', 'lives <= 0']]],
  wrong: [
    ['plays-on', ['    return;\n', '']],
    ['no-restart', ['      restart();\n', '']],
    ['wrong-lives', ['lives -= 1', 'lives = -1']],
  ],
};
