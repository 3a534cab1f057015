import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [[['board.indexOf(0) !== before.indexOf(0)', 'board[before.indexOf(0)] !== 0']]],
  wrong: [
    ['counts-blocked', ['board.indexOf(0) !== before.indexOf(0)', 'board !== before']],
    ['wrong-count', ['moves += 1', 'moves = 1']],
  ],
};
