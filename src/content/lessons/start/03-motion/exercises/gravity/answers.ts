import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [[['speedY += 0.1', 'speedY = speedY + 0.05']]],
  wrong: [
    ['upwards', ['speedY += 0.1', 'speedY -= 0.1']],
    ['straight', ['speedY += 0.1', 'ballY += 0.1']],
  ],
};
