import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [
    [['return isLow && isAbove;', 'if (isLow && isAbove) { return true; }\n  return false;']],
  ],
  wrong: [
    ['wrong-answer', ['isLow && isAbove', 'isLow || isAbove']],
    ['wrong-answer', [' && y < 350', '']],
    ['through-bat', ['hitsBat(ballX, ballY)', 'hitsBat(ballY, ballX)']],
    ['not-served', ['    ballY = 200;\n', '']],
  ],
};
