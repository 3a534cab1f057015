import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [
    [
      ['batX < 400', 'batX + 120 < 480'],
      ['340, 80', '330, 120'],
    ],
  ],
  wrong: [
    ['leaves-stage', ['batX < 400', 'batX < 480']],
    ['does-not-move', ['batX > 0', 'batX < 0']],
    ['no-variable', ['let batX = 200;', 'let batX;\nbatX = 200;']],
    ['no-bat', ['rect(batX', 'rect(200']],
  ],
};
