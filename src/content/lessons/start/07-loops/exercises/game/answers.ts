import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [[['58, 18', '56, 16']]],
  wrong: [
    ['no-wall', ['  drawWall();\n', '']],
    ['brick-missing', ['40 + row * 20', 'row * 20']],
    ['too-many', ['col < cols', 'col < 8']],
  ],
};
