import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [
    [
      [
        '    for (let plane = 0; plane < 4; plane++) {\n      drawPlane',
        '    for (const plane of [3, 2, 1, 0]) {\n      drawPlane',
      ],
    ],
  ],
  wrong: [
    ['plane-missing', ['let player = 0; player', 'let player = 1; player']],
    ['one-colour', ['drawPlane(player, plane,', 'drawPlane(0, plane,']],
  ],
};
