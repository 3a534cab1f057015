import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [[['(row + col) % 2 === 0', 'row % 2 !== col % 2']]],
  wrong: [
    ['beside', ['(row + col) % 2', 'row % 2']],
    ['below', ['(row + col) % 2', 'col % 2']],
  ],
};
