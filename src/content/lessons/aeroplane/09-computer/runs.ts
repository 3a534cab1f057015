import type { Runs } from '#authoring/runs.ts';

export const runs: Runs = { best: ['const scores = [4, 9, 6];', '…'] };
