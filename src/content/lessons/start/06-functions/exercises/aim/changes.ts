import type { Change } from '#authoring/program.ts';

export const changes: Change[] = [
  ['    speedY = -3;\n  }', '    speedY = -3;\n    speedX = (ballX - batX - 40) / 10;\n  }'],
];
