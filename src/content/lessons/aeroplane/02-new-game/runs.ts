import type { Runs } from '#authoring/runs.ts';

export const runs: Runs = {
  loop: [
    'const players = [',
    '  { kills: 3 },',
    '  { kills: 0 },',
    '  { kills: 5 },',
    '  { kills: 1 },',
    '];',
    '…',
  ],
};
