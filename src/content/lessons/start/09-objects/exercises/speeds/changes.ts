import type { Change } from '#authoring/program.ts';

export const changes: Change[] = [
  [
    'type Prize = { x: number; y: number };',
    'type Prize = {\n  x: number;\n  y: number;\n  speed: number;\n};',
  ],
  [
    'prizes.push({ x: ballX, y: ballY });',
    'prizes.push({\n        x: ballX,\n        y: ballY,\n        speed: randomInt(1, 4),\n      });',
  ],
  ['prize.y += 2;', 'prize.y += prize.speed;'],
];
