import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [
    [
      [
        'if (isNearRow && isNearCol)',
        'if (Math.abs(row - at.row) < 2 && Math.abs(col - at.col) < 2)',
      ],
    ],
  ],
  wrong: [
    ['all-explode', ['if (piece.length === 1) explode', 'explode']],
    ['wrong-blast', ['isNearRow && isNearCol)', 'isNearRow || isNearCol)']],
    [
      'at-the-edge',
      [
        'col < COLS; col++) {\n      const isNearRow',
        'col <= COLS; col++) {\n      const isNearRow',
      ],
    ],
  ],
};
