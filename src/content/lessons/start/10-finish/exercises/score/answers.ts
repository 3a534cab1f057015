import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [
    [
      ["'Score ' + score", 'score'],
      ['score += 1', 'score += 10'],
    ],
  ],
  wrong: [
    ['not-shown', ["'Score ' + score", "'Score + score'"]],
    ['scores-again', ['      prize.y = 400;\n', '']],
    ['silent', ['    tone(660, 50);\n', '']],
    ['not-caught', ['hitsBat(prize.x, prize.y)', 'hitsBat(ballX, ballY)']],
  ],
};
