import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [[['60, 0, 40', '50, 360 - heights[i], 40']]],
  wrong: [
    ['wrong-height', ['heights[i]', 'heights[0]']],
    ['wrong-count', ['i = 0', 'i = 1']],
    ['one-too-far', ['i < heights', 'i <= heights']],
  ],
};
