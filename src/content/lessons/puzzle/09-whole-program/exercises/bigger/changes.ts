import type { Change } from '#authoring/program.ts';

export const changes: Change[] = [
  ['const SIZE = 3;', `const SIZE = 4;`],
  [
    '  return inversions % 2 === 0;',
    `  const gap = cellOf(board.indexOf(0));
  inversions += SIZE - 1 - gap.row;
  return inversions % 2 === 0;`,
  ],
];
