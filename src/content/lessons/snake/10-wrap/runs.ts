import type { Runs } from '#authoring/runs.ts';

export const runs: Runs = { sideways: ['const cols = 27;', 'let col = 27;', '…'] };
