import type { Change } from '#authoring/program.ts';

export const changes: Change[] = [['  ballY += speedY;', '  ballY += speedY;\n  speedY += 0.1;']];
