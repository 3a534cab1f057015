import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [
    [
      [
        '  const row = at.row;\n  at = fall(well, piece, at);\n  if (at.row === row) land();',
        '  if (canMove(well, piece, { row: at.row + 1, col: at.col })) at.row++;\n  else land();',
      ],
    ],
  ],
  wrong: [
    ['wrong-argument', ['setInterval(onTimer,', 'setInterval(onTimer(),']],
    ['wrong-pace', ['onTimer, FALL_MS', 'onTimer, 500']],
    ['never-lands', ['  if (at.row === row) land();\n', '']],
  ],
};
