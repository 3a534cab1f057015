import type { Runs } from '#authoring/runs.ts';

export const runs: Runs = { pick: ['const random = Math.random;', '…'] };
