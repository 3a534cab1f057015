import type { Runs } from '#authoring/runs.ts';

export const runs: Runs = {
  'one-way': ['const head = { row: 8, col: 13 };', "const direction = 'up';", '…'],
};
