import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [
    [['return x >= 160 && x <= 320;', 'if (x < 160 || x > 320) { return false; }\n  return true;']],
  ],
  wrong: [
    ['on-the-edge', ['x >= 160', 'x > 160']],
    ['chained-comparison', ['x >= 160 && x <= 320', '160 <= x <= 320']],
    ['no-answer', ['return x >= 160 && x <= 320;', 'console.log(x >= 160 && x <= 320);']],
  ],
};
