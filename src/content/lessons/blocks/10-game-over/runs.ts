import type { Runs } from '#authoring/runs.ts';

export const runs: Runs = {
  floor: [
    'const piece = [',
    '  [1, 1, 0],',
    '  [0, 1, 0],',
    '  [0, 1, 0],',
    '];',
    'function isOnFloor(at: Cell): boolean {',
    '  …',
    '}',
    'console.log(isOnFloor({ row: 12, col: 4 }));',
    'console.log(isOnFloor({ row: 13, col: 4 }));',
  ],
};
