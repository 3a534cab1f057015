import type { Change } from '#authoring/program.ts';

export const changes: Change[] = [
  ['ballX > 480', 'ballX > 472'],
  ['ballX < 0', 'ballX < 8'],
  ['ballY < 0', 'ballY < 8'],
  ['ballY > 360', 'ballY > 352'],
];
