import type { Runs } from '#authoring/runs.ts';

export const runs: Runs = {
  'four-ways': ["const direction = 'left';", 'let row = 8;', 'let col = 13;', '…'],
  'lowest-first': ['…', 'console.log(lowestFirst(95));'],
};
