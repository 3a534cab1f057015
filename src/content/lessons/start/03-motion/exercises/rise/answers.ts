import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [[['y -= speed', 'y = y - speed']]],
  wrong: [
    ['sinks', ['-= speed', '+= speed']],
    ['other-speed', ['-= speed', '-= 1']],
  ],
};
