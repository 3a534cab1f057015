import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [[['x = x + 2', 'x += 0.5']]],
  wrong: [
    ['moves-once', ['x = x + 2', 'x = 2']],
    ['no-effect', ['x = x + 2', 'x + 2']],
    ['goes-left', ['x + 2', 'x - 2']],
  ],
};
