import type { Runs } from '#authoring/runs.ts';

export const runs: Runs = {
  slide: [
    'const well = emptyGrid(5, 5);',
    'const piece = [',
    '  [1, 1, 0],',
    '  [0, 1, 0],',
    '  [0, 1, 0],',
    '];',
    'function goLeft(at: Cell): Cell {',
    '  …',
    '}',
    'console.log(goLeft({ row: 0, col: 1 }));',
    'console.log(goLeft({ row: 0, col: 0 }));',
  ],
};
