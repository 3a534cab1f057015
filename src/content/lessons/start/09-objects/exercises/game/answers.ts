import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [
    [
      ['randomInt(1, 3) === 1', 'randomInt(1, 10) > 8'],
      ['circle(prize.x, prize.y, 6,', 'rect(prize.x, prize.y, 12, 12,'],
    ],
  ],
  wrong: [
    ['no-prize', ["    circle(prize.x, prize.y, 6, 'lime');\n", '']],
    ['always', ['=== 1) {\n      prizes', '>= 1) {\n      prizes']],
    ['hangs', ['prize.y += 2', 'prize.y += 0']],
  ],
};
