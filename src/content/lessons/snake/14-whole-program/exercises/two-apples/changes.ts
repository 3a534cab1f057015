import type { Change } from '#authoring/program.ts';

export const changes: Change[] = [
  [
    'let apple: Cell = { row: 0, col: 0 };\n',
    `let apple: Cell = { row: 0, col: 0 };
let second: Cell = { row: 0, col: 0 };
`,
  ],
  [
    '  apple = freeCell(grid);\n',
    `  apple = freeCell(grid);
  second = freeCell(grid);
`,
  ],
  [
    '  return moved;\n',
    `  if (sameCell(next, second)) {
    moved[tail.row][tail.col] = length + 1;
    second = freeCell(moved);
  }
  return moved;
`,
  ],
  [
    '  drawApple(apple);\n',
    `  drawApple(apple);
  drawApple(second);
`,
  ],
];
