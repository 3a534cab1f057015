import type { Change } from '#authoring/program.ts';

export const changes: Change[] = [
  [
    '  [[1, 1], [1, 1]],\n',
    `  [[1, 1], [1, 1]],
  [[0, 1, 0], [1, 1, 1], [0, 1, 0]],
`,
  ],
];
