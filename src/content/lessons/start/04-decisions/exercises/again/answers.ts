import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [
    [
      ['x > 480', 'x >= 500'],
      ['x = 0;\n  }', 'x = -60;\n  }'],
    ],
  ],
  wrong: [
    ['jumps-over', ['x > 480', 'x === 480']],
    ['too-soon', ['x > 480', 'x < 480']],
    ['assignment-in-condition', ['x > 480', 'x = 480']],
  ],
};
