import type { Runs } from '#authoring/runs.ts';

export const runs: Runs = {
  up: ["const direction = 'up';", 'const gap = 4;', 'const row = 1;', 'let from = -1;', '…'],
};
