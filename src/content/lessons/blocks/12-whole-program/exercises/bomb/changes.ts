import type { Change } from '#authoring/program.ts';

export const changes: Change[] = [
  [
    '  [[1, 1], [1, 1]],\n',
    `  [[1]],
  [[1, 1], [1, 1]],
`,
  ],
  [
    'function land() {\n  well = lock(well, piece, at);',
    `function explode() {
  for (let row = 0; row < ROWS; row++) {
    for (let col = 0; col < COLS; col++) {
      const isNearRow =
        row >= at.row - 1 && row <= at.row + 1;
      const isNearCol =
        col >= at.col - 1 && col <= at.col + 1;
      if (isNearRow && isNearCol) well[row][col] = 0;
    }
  }
}

function land() {
  well = lock(well, piece, at);
  if (piece.length === 1) explode();`,
  ],
];
