import type { Runs } from '#authoring/runs.ts';

export const runs: Runs = {
  loop: ['const grid = emptyGrid(2, 4);', '…'],
  'middle.ts': ['…', 'console.log(middle(17));', 'console.log(middle(27));'],
};
