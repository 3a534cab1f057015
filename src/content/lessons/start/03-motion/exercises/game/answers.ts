import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [[["8, 'white'", "14, 'lime'"]]],
  wrong: [
    ['no-ball', ['circle(ballX, ballY', 'circle(240, 200']],
    ['backwards', ['ballY += ', 'ballY -= ']],
    ['other-speed', ['+= speedX', '+= 2']],
  ],
};
