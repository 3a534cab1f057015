import type { Change } from '#authoring/program.ts';

export const changes: Change[] = [
  ['let x = 240;', 'let x = 240;\nlet y = 180;'],
  ['x, 180, 80', 'x, y, 80'],
  ['x - 30, 160', 'x - 30, y - 20'],
  ['x + 30, 160', 'x + 30, y - 20'],
  ['x - 40, 210', 'x - 40, y + 30'],
];
