import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [
    [
      ['ballX > 480', 'ballX >= 472'],
      ['ballY < 0) {\n    speedY = -speedY', 'ballY < 8) {\n    speedY = 3'],
    ],
  ],
  wrong: [
    ['turns-early', ['ballX < 0', 'ballX > 0']],
    ['wrong-speed', ['ballY < 0) {\n    speedY = -speedY', 'ballY < 0) {\n    speedX = -speedX']],
    ['flies-out', ['ballY > 360', 'ballY > 480']],
    ['sticks', ['ballX < 0) {\n    speedX = -speedX', 'ballX < 0) {\n    ballX = 0']],
  ],
};
