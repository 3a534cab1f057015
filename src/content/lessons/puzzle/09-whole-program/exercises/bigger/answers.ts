import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [[['inversions += SIZE - 1 - gap.row', 'inversions += gap.row + 1']]],
  wrong: [
    ['unsolvable', ['SIZE - 1 - gap.row', 'gap.row']],
    ['rule-for-three', ['const col = index % SIZE', 'const col = index % 3']],
  ],
};
