import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [
    [
      [
        'i < board.length; i++) {\n    if (board[i] !== 0) drawTile(board[i], cellOf(i));',
        'i < 8; i++) {\n    drawTile(i + 1, cellOf(board.indexOf(i + 1)));',
      ],
    ],
  ],
  wrong: [
    ['draws-gap', ['if (board[i] !== 0) drawTile', 'drawTile']],
    ['misplaced', ['drawTile(board[i], cellOf(i))', 'drawTile(i, cellOf(i))']],
  ],
};
