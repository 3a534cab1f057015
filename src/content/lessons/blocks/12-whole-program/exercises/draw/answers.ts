import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [
    [
      [
        'if (well[row][col] === 1) {\n        drawCell(row, col, BLOCK_COLOUR);',
        "{\n        drawCell(row, col, well[row][col] ? 'red' : 'black');",
      ],
    ],
  ],
  wrong: [
    ['block-missing', ['drawCell(row, col, BLOCK', 'drawCell(col, row, BLOCK']],
    ['all-alike', ['if (well[row][col] === 1) {\n        drawCell', '{\n        drawCell']],
  ],
};
