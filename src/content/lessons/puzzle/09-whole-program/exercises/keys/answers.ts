import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [[['direction !== null', 'direction']]],
  wrong: [
    ['any-key', ['if (direction !== null) move', 'move']],
    ['nothing-moves', ['move(direction);', 'move(key);']],
    ['not-counted', ['move(direction);', 'board = slide(board, direction);']],
  ],
};
