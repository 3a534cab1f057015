import type { Runs } from '#authoring/runs.ts';

export const runs: Runs = { declare: ["background('skyblue');", '…'], scope: ['…', 'eyes(240);'] };
