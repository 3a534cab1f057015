import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [[['tryMove(piece, 1, 0)', 'at = fall(well, piece, at)']]],
  wrong: [
    ['wrong-move', ['piece, 0, -1', 'piece, -1, 0']],
    ['no-test', ['tryMove(turned(), 0, 0)', 'piece = turned()']],
  ],
};
