import type { Runs } from '#authoring/runs.ts';

export const runs: Runs = {
  'listings.ts': ['…', 'console.log(cellKind(3));', 'console.log(cellKind(0));'],
};
