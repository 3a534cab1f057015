import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [[['ballX > 472', 'ballX + 8 >= 480']]],
  wrong: [
    ['sinks', ['ballX < 8', 'ballX < -8']],
    ['turns-early', ['ballY > 352', 'ballY > 344']],
  ],
};
