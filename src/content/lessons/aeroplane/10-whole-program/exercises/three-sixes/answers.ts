import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [[['(turn + 1) % 4;\n    return', 'nextPlayer(turn, 1);\n    return']]],
  wrong: [
    ['ends-early', ['  else players[turn].streak = 0;\n', '']],
    ['plays-on', ['(turn + 1) % 4;\n    return', 'nextPlayer(turn, roll);\n    return']],
  ],
};
