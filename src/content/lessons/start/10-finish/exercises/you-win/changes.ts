import type { Change } from '#authoring/program.ts';

export const changes: Change[] = [
  [
    '  if (isOver()) {\n    text(',
    "  if (bricksLeft === 0) {\n    text('You win!', 180, 170, 'gold', 30); // zh: '你赢了！'\n  }\n  if (isOver()) {\n    text(",
  ],
];
